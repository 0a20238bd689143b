// Fetches a file of the site that lists numbers, each with a comma after it.
mergeInto(LibraryManager.library, {
    // It waits for the file, which is small and is fetched once, so that a failure can be told at
    // once. The address has the program's stamp, from load.js.
    tri_page_fetch_numbers: function(file, numbers, capacity) {
        const request = new XMLHttpRequest();
        try {
            request.open('GET', programAddress.replace('tri.wasm', UTF8ToString(file)), false);
            request.send();
        } catch (offline) {
            return 0;
        }
        const words = request.status === 200 && request.responseText.match(/-?\d+,/g);
        if (!words || words.length > capacity)
            return 0;
        HEAP16.set(words.map(word => parseInt(word, 10)), numbers >> 1);
        return words.length;
    },
});
