// Locks between the pages of one site. The browser's own are only for sites with HTTPS.
// A page puts its name on a lock in localStorage, and notes beside it when it lets go. If it
// crashed or was frozen, it does not answer the next page's question, and loses the lock.
mergeInto(LibraryManager.library, {
    $Locks__deps: ['$Files', '$Turns'],
    $Locks: {
        name: '',
        channel: null,
        held: {},
        question: null,
        answered: {},  // when each lock's holder last did so

        start: function() {
            Locks.name = String(Math.random());
            Locks.channel = new BroadcastChannel('tri:locks');
            Locks.channel.onmessage = message => {
                const {asks, holds} = message.data;
                if (Locks.held[asks])
                    Locks.channel.postMessage({holds: asks});
                if (Locks.question && Locks.question.key === holds)
                    Locks.question.settle(true);
            };
            addEventListener('pagehide', () => Object.keys(Locks.held).forEach(Locks.release));
            document.addEventListener('visibilitychange', Locks.stillHold);
        },

        ask: function(key) {
            const PATIENCE_MS = 1500;
            const question = Locks.question = {key, isHeld: null};
            question.settle = isHeld => {
                if (question.isHeld === null)
                    question.isHeld = isHeld;
                Turns.wake();
            };
            setTimeout(() => question.settle(false), PATIENCE_MS);
            Locks.channel.postMessage({asks: key});
        },

        // A slow page may not see yet that another has the lock, so it leaves the name alone.
        release: function(key) {
            try {
                if (Locks.held[key])
                    localStorage.setItem(key + ':released', Locks.name);
            } catch (quota) {
                // The next page asks, and gets no answer.
            }
            delete Locks.held[key];
        },

        isTaken: function(key) {
            const holder = localStorage.getItem(key);
            return holder !== null && holder !== localStorage.getItem(key + ':released');
        },

        // A page whose lock another has taken starts again, as that one has taken its game over.
        stillHold: function() {
            const holders = Object.keys(Locks.held).map(key => localStorage.getItem(key));
            const hold = holders.every(holder => holder === Locks.name);
            if (!hold)
                location.reload();
            return hold;
        },
    },

    tri_page_lock__deps: ['$Locks'],
    tri_page_lock: function(path) {
        const ASKED = 0, TAKEN = 1, BUSY = 2;
        const key = 'tri-lock:' + UTF8ToString(path);
        if (!Files.storage())
            return TAKEN;
        if (!Locks.channel)
            Locks.start();
        // A start tries a lock several times, while it keeps the machine busy and answers slow.
        const TRUST_MS = 10000;
        const hasAnswered = performance.now() - Locks.answered[key] < TRUST_MS;
        if (Locks.held[key] || (hasAnswered && Locks.isTaken(key)))
            return BUSY;
        if (!Locks.question && Locks.isTaken(key))
            Locks.ask(key);
        const isHeld = Locks.question ? Locks.question.isHeld : false;
        if (isHeld === null)
            return ASKED;
        Locks.question = null;
        if (isHeld) {
            Locks.answered[key] = performance.now();
            return BUSY;
        }
        try {
            localStorage.setItem(key, Locks.name);
            localStorage.removeItem(key + ':released');
            Locks.held[key] = true;
            sessionStorage.setItem(key, Locks.name);
        } catch (quota) {
            // The next write says that the storage is full.
        }
        return TAKEN;
    },

    // sessionStorage is the tab's own, and outlasts a reload.
    tri_page_lock_was_ours__deps: ['$Files'],
    tri_page_lock_was_ours: function(path) {
        const key = 'tri-lock:' + UTF8ToString(path);
        const holder = Files.storage() && localStorage.getItem(key);
        return Boolean(holder) && holder === sessionStorage.getItem(key);
    },

    tri_page_unlock__deps: ['$Locks'],
    tri_page_unlock: function(path) {
        Locks.release('tri-lock:' + UTF8ToString(path));
    },
});
