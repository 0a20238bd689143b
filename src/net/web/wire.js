// The browser's side of wire.c: WebSockets, and what the site and this tab know of relays.
mergeInto(LibraryManager.library, {
    $Wires__deps: ['$Turns'],
    $Wires__postset: 'Wires.fetchSiteRelay();',
    $Wires: {
        all: {},
        count: 0,
        siteRelay: '',

        // With no host, as in "/mqtt" or "ws://:9001", the relay is on the page's own.
        /** @param {string} text @return {string} */
        readSiteRelay: function(text) {
            const line =
                text.split(/[\r\n]/).map(each => each.trim()).find(each => /^[^#<]/.test(each));
            if (!line || text.trim().startsWith('<'))
                return '';
            if (line.startsWith('/'))
                return location.origin.replace(/^http/, 'ws') + line;
            return line.replace('://:', '://' + location.hostname + ':');
        },

        fetchSiteRelay: function() {
            fetch('relay.txt', {cache: 'no-cache'})
                .then(response => response.ok ? response.arrayBuffer() : new ArrayBuffer(0))
                .then(bytes => {
                    // Windows saves "Unicode" with this first byte.
                    const encoding = new Uint8Array(bytes)[0] === 0xFF ? 'utf-16le' : 'utf-8';
                    Wires.siteRelay = Wires.readSiteRelay(new TextDecoder(encoding).decode(bytes));
                }, () => {});
        },

        stir: function() {
            _tri_page_wire_stir();
            Turns.wake();
        },

        // A browser that forbids storage throws at any mention of it.
        /** @return {?Storage} */
        tabStorage: function() {
            try {
                return sessionStorage;
            } catch (refusal) {
                return null;
            }
        },
    },

    tri_page_wire_open__deps: ['$Wires'],
    tri_page_wire_open: function(addressAt, most) {
        const address = UTF8ToString(addressAt);
        const wire = {socket: null, parts: [], size: 0, hasOpened: false, isOver: false};
        try {
            wire.socket = new WebSocket(address, 'mqtt');
        } catch (refusal) {
            return 0;
        }
        wire.socket.binaryType = 'arraybuffer';
        wire.socket.onopen = () => {
            wire.hasOpened = true;
            Wires.stir();
        };
        wire.socket.onclose = () => {
            wire.isOver = true;
            Wires.stir();
        };
        // A page cannot leave a socket unread, so it hangs up on more than it can keep.
        wire.socket.onmessage = event => {
            const PART_BYTES = 256;  // about what it takes to keep one
            const isBinary = event.data instanceof ArrayBuffer;
            wire.size += isBinary ? event.data.byteLength + PART_BYTES : Infinity;
            wire.isOver = wire.isOver || wire.size > most;
            if (wire.isOver)
                wire.socket.close();
            else
                wire.parts.push(
                    {bytes: new Uint8Array(event.data), cost: event.data.byteLength + PART_BYTES});
            Wires.stir();
        };
        Wires.all[++Wires.count] = wire;
        return Wires.count;
    },

    tri_page_wire_state: function(id) {
        const OPENING = 0, OPEN = 1, FAILED = 2;
        const wire = Wires.all[id];
        return wire.hasOpened ? OPEN : wire.isOver ? FAILED : OPENING;
    },

    tri_page_wire_send: function(id, bytes, count, most) {
        const {socket} = Wires.all[id];
        if (socket.readyState !== WebSocket.OPEN || socket.bufferedAmount > most)
            return 0;
        socket.send(HEAPU8.slice(bytes, bytes + count));
        return 1;
    },

    tri_page_wire_receive: function(id, bytes, most) {
        const STREAM_OVER = -1;
        const wire = Wires.all[id];
        let count = 0;
        while (count < most && wire.parts.length > 0) {
            const part = wire.parts[0];
            const given = part.bytes.subarray(0, most - count);
            HEAPU8.set(given, bytes + count);
            count += given.length;
            part.bytes = part.bytes.subarray(given.length);
            if (part.bytes.length === 0)
                wire.size -= wire.parts.shift().cost;
        }
        return count === 0 && wire.isOver ? STREAM_OVER : count;
    },

    tri_page_wire_has_news: function(id) {
        const wire = Wires.all[id];
        return wire.isOver || wire.parts.length > 0;
    },

    tri_page_wire_close: function(id) {
        const {socket} = Wires.all[id];
        socket.onopen = socket.onclose = socket.onmessage = null;
        socket.close();
        delete Wires.all[id];
    },

    tri_page_site_relay__deps: ['$Wires'],
    tri_page_site_relay: function(text, size) {
        stringToUTF8(Wires.siteRelay, text, size);
    },

    tri_page_note_relay__deps: ['$Wires'],
    tri_page_note_relay: function(address) {
        try {
            sessionStorage.setItem('tri-relay', UTF8ToString(address));
        } catch (refusal) {
            // After a reload the player is asked, as in a new tab.
        }
    },

    // A copy of a tab has its storage too, and must not take its seat.
    tri_page_is_reloaded_with__deps: ['$Wires'],
    tri_page_is_reloaded_with: function(address) {
        const [arrival] = performance.getEntriesByType('navigation');
        const isReloaded = document.wasDiscarded || (arrival && arrival.type === 'reload');
        const storage = Wires.tabStorage();
        return Boolean(isReloaded && storage &&
                       storage.getItem('tri-relay') === UTF8ToString(address));
    },

    tri_page_is_on_https: function() {
        return location.protocol === 'https:';
    },

    tri_page_random: function(bytes, count) {
        crypto.getRandomValues(HEAPU8.subarray(bytes, bytes + count));
    },
});
