// The browser's side of page.h. SDL takes the mouse, the fingers and the keys that type one
// character.
mergeInto(LibraryManager.library, {
    $Page__deps: ['$Turns', '$Files'],
    $Page: {
        kinds: {
            CHOSEN: 0,
            DROPPED: 1,
            OPENED: 2,
            TYPED: 3,
            COMPOSING: 4,
            PASTED: 5,
            CANCELLED: 6,
            LEAVING: 7,
            EXPOSED: 8,
            NODE_FOCUSED: 9,
            NODE_PRESSED: 10,
            NODE_EDITED: 11
        },
        news: [],
        answer: null,
        framePending: false,
        audio: null,
        audioTimer: 0,

        tell: function(kind, text) {
            Page.news.push({kind, text});
            Turns.wake();
        },

        hasTouch: function() {
            return matchMedia('(pointer: coarse)').matches;
        },

        // Gives page_answer what the function resolves to.
        ask: function(question) {
            const answer = (text, refused) => {
                Page.answer = {text, refused};
                Turns.wake();
            };
            new Promise(resolve => resolve(question()))
                .then(text => answer(text || '', false), () => answer('', true));
        },

        // Takes the link off the address, so that a reload shows the game as it is by then.
        openLink: function() {
            const link = location.hash.slice(1);
            if (!link)
                return;
            history.replaceState(null, '', location.href.split('#')[0]);
            Page.tell(Page.kinds.OPENED, link);
        },

        // The letters are those that offers_key leaves to the browser, and V, which makes it paste.
        routeKey: function(event) {
            const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
            const letter = String.fromCharCode(event.keyCode);
            const isBrowsers = /^F([2-9]|12)$/.test(event.key) || event.keyCode === 229 ||
                (event.altKey && /^Arrow/.test(event.key)) ||
                (isShortcut && /[LNQRTVW\t]/.test(letter));
            // The element that has the focus would act on these a second time.
            const isElements = /^(Enter|Delete|Home|End|Page.*)$/.test(event.key) ||
                (event.key === ' ' && event.target.tagName === 'BUTTON');
            if (isBrowsers)
                event.stopImmediatePropagation();
            else if (isShortcut || isElements)
                event.preventDefault();
        },

        watchTransfers: function() {
            addEventListener('hashchange', Page.openLink);
            addEventListener('paste', event => {
                event.preventDefault();
                Page.tell(Page.kinds.PASTED, event.clipboardData.getData('text/plain'));
            });
            addEventListener('dragover', event => event.preventDefault());
            addEventListener('drop', event => {
                const file = event.dataTransfer.files[0];
                event.preventDefault();
                if (file)
                    Files.admit(file).then(path => Page.tell(Page.kinds.DROPPED, path));
                else
                    Page.tell(Page.kinds.OPENED, event.dataTransfer.getData('text/plain'));
            });
        },

        // Without HTTPS there is no navigator.clipboard, but this still copies text.
        copyText: function(text) {
            const fill = event => {
                event.clipboardData.setData('text/plain', text);
                event.preventDefault();
            };
            addEventListener('copy', fill);
            const copied = document.execCommand('copy');
            removeEventListener('copy', fill);
            return copied ? '' : navigator.clipboard.writeText(text);
        },
    },

    page_start__deps: ['$Page'],
    page_start: function() {
        // These listeners come after SDL's, which have queued their events by then.
        for (const kind
                 of ['mousedown', 'mouseup', 'mousemove', 'wheel', 'touchstart', 'touchmove',
                     'touchend', 'touchcancel', 'keydown', 'keypress', 'keyup', 'focus', 'blur'])
            addEventListener(kind, Turns.wake);
        Module['canvas'].addEventListener('mouseleave', Turns.wake);
        // Only a loss that is refused is followed by a restoration.
        Module['canvas'].addEventListener('webglcontextlost', event => event.preventDefault());
        Module['canvas'].addEventListener('webglcontextrestored', () => location.reload());
        // SDL sets the canvas's size, which may clear it, and says nothing if the size is the same.
        addEventListener('resize', () => Page.tell(Page.kinds.EXPOSED, ''));
        document.addEventListener('visibilitychange', () => Page.tell(Page.kinds.EXPOSED, ''));
        // Safari on a phone zooms the page on a pinch, whatever touch-action says.
        addEventListener('gesturestart', event => Page.hasTouch() && event.preventDefault());
        addEventListener('keydown', Page.routeKey, {capture: true});
        // With Ctrl the wheel zooms the page, and so does a pinch on a touchpad.
        addEventListener('wheel', event => event.ctrlKey && event.stopImmediatePropagation(),
                         {capture: true});
        // SDL takes a touch that the system has called off for a tap.
        addEventListener('touchcancel', () => Page.tell(Page.kinds.CANCELLED, ''), {capture: true});
        addEventListener('pagehide', () => Page.tell(Page.kinds.LEAVING, ''), {capture: true});
        addEventListener('pageshow', event => event.persisted && location.reload());
        // A tablet shows its keyboard only as a finger lifts.
        addEventListener('touchend', () => {
            const field = document.getElementById('typing');
            if (field)
                field.focus({preventScroll: true});
        });
        Page.watchTransfers();
        Page.openLink();
    },

    page_next_news: function(kind) {
        const news = Page.news.shift();
        if (!news)
            return 0;
        HEAP32[kind >> 2] = news.kind;
        return allocateUTF8(news.text);
    },

    page_address: function() {
        return allocateUTF8(location.origin + location.pathname + '#');
    },

    page_is_on_apple: function() {
        return /^(Mac|iP)/.test(navigator.platform);
    },

    page_has_touch: function() {
        return Page.hasTouch();
    },

    page_matches: function(query) {
        return matchMedia(UTF8ToString(query)).matches;
    },

    page_complain: function(message) {
        Module['complain'](UTF8ToString(message));
    },

    page_frame_drawn: function(ground) {
        const colour = '#' + (ground >>> 8).toString(16).padStart(6, '0');
        document.body.style.background = document.documentElement.style.background = colour;
        if (Page.framePending)
            return;
        Page.framePending = true;
        requestAnimationFrame(() => {
            Page.framePending = false;
            document.getElementById('loading').hidden = true;
            Turns.wake();
        });
    },

    page_frame_is_pending: function() {
        return Page.framePending && !document.hidden;
    },

    // It names no types, as a tablet greys out those that it does not know.
    page_choose_file: function() {
        const chooser = document.getElementById('chooser');
        const tell = path => Page.tell(Page.kinds.CHOSEN, path);
        chooser.value = '';
        chooser.oncancel = () => tell('');
        chooser.onchange = () => Files.admit(chooser.files[0]).then(tell);
        chooser.click();
    },

    page_is_full_screen: function() {
        return document.fullscreenElement ? 1 : 0;
    },

    page_set_full_screen: function(on) {
        if (on && document.fullscreenEnabled)
            document.documentElement.requestFullscreen();
        else if (document.fullscreenElement)
            document.exitFullscreen();
    },

    // A device that runs wakes up many times a second, so it rests soon after the last sound.
    page_play: function(samples, count, rate) {
        const audio = Page.audio = Page.audio || new AudioContext();
        const source = audio.createBufferSource();
        const wave = HEAP16.subarray(samples >> 1, (samples >> 1) + count);
        source.buffer = audio.createBuffer(1, count, rate);
        source.buffer.copyToChannel(Float32Array.from(wave, sample => sample / 32768), 0);
        source.connect(audio.destination);
        source.start();
        audio.resume();
        clearTimeout(Page.audioTimer);
        Page.audioTimer = setTimeout(() => audio.suspend(), 2000);
    },

    page_copy: function(text, png, size) {
        Page.ask(() => {
            if (text)
                return Page.copyText(UTF8ToString(text));
            const picture = new Blob([HEAPU8.slice(png, png + size)], {type: 'image/png'});
            return navigator.clipboard.write([new ClipboardItem({'image/png': picture})]);
        });
    },

    page_paste: function() {
        Page.ask(() => navigator.clipboard.readText());
    },

    page_answer: function(refused) {
        const answer = Page.answer;
        if (!answer)
            return 0;
        Page.answer = null;
        HEAPU8[refused] = answer.refused;
        return allocateUTF8(answer.text);
    },
});
