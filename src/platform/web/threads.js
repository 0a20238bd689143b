// Handing the page's thread back to the browser.
mergeInto(LibraryManager.library, {
    $Turns: {
        resume: null,
        timer: 0,
        channel: null,

        // Runs the program now, if it sleeps. Within a click, it may do what needs a click.
        wake: function() {
            const resume = Turns.resume;
            Turns.resume = null;
            clearTimeout(Turns.timer);
            if (resume)
                resume();
        },
    },

    tri_page_sleep__deps: ['$Turns', '$Asyncify'],
    tri_page_sleep: function(seconds) {
        Asyncify.handleSleep(resume => {
            Turns.resume = resume;
            if (!Turns.channel) {
                Turns.channel = new MessageChannel();
                Turns.channel.port1.onmessage = Turns.wake;
            }
            // A timer would wait for at least 4 ms, and in a hidden tab for a second.
            if (seconds <= 0)
                Turns.channel.port2.postMessage(null);
            else if (seconds < Infinity)
                Turns.timer = setTimeout(Turns.wake, Math.min(seconds, 86400) * 1000 + 1);
        });
    },
});
