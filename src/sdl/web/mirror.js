// The elements that mirror the nodes of access/nodes.h, for a screen reader. The field that has the
// focus is also where an input method and a tablet's keyboard type.
mergeInto(LibraryManager.library, {
    $Mirror__deps: ['$Page'],
    $Mirror: {
        // As node_state.
        states: {
            ON: 1,
            DISABLED: 2,
            TAKES_FOCUS: 4,
            TAKES_PRESS: 8,
            MANY_LINES: 16,
            COVERED: 64,
            IS_SWITCH: 512,
        },
        elements: {},
        lastAttached: {},
        focus: 0,

        ask: function(kind, id, caret = 0, text = '') {
            Page.tell(kind, `${id} ${caret} ${text}`);
        },

        make: function(id, role, states) {
            const tags = {main: 'main', paragraph: 'p', heading: 'h2', textbox: 'input'};
            const isButton = states & Mirror.states.TAKES_PRESS && role !== 'option';
            const element = document.createElement(states & Mirror.states.MANY_LINES ? 'textarea'
                                                       : isButton                    ? 'button'
                                                                  : tags[role] || 'div');
            if (role === 'textbox')
                Mirror.watchField(element, id);
            // What is worth saying goes to the one live region.
            if (role === 'status')
                element.setAttribute('aria-live', 'off');
            if (role === 'dialog')
                element.setAttribute('aria-modal', true);
            if (states & Mirror.states.TAKES_PRESS)
                element.addEventListener('click', () => Mirror.ask(Page.kinds.NODE_PRESSED, id));
            element.addEventListener('focus', () => {
                if (id !== Mirror.focus)
                    Mirror.ask(Page.kinds.NODE_FOCUSED, id);
            });
            return Mirror.elements[id] = element;
        },

        // Notes what stands round the selection, which typing leaves as it is.
        settleField: function(field) {
            field.settled = field.value;
            field.head = field.value.slice(0, field.selectionStart);
            field.tail = field.value.slice(field.selectionEnd);
            field.isComposing = field.isRewritten = false;
        },

        showField: function(field) {
            if (field.value !== field.wanted.value)
                field.value = field.wanted.value;
            field.setSelectionRange(field.wanted.from, field.wanted.to);
            Mirror.settleField(field);
        },

        // SDL takes the keys. This hears of all else that changes the text.
        watchField: function(field, id) {
            const report = goesOn => {
                // Emscripten's optimiser loses names that are declared by destructuring.
                const value = field.value;
                const head = field.head;
                const tail = field.tail;
                const isComposing = field.isComposing;
                const added = value.slice(head.length, Math.max(0, value.length - tail.length));
                field.isRewritten =
                    field.isRewritten || value !== head + added + tail || !(added || isComposing);
                if (!isComposing && value === field.settled) {
                    field.isRewritten = false;
                    return;
                }
                const isRewritten = field.isRewritten;
                const caret = Array.from(value.slice(0, field.selectionEnd)).length;
                if (!goesOn)
                    Mirror.settleField(field);
                if (isRewritten)
                    Mirror.ask(Page.kinds.NODE_EDITED, id, caret, value);
                else
                    Page.tell(goesOn || !added ? Page.kinds.COMPOSING : Page.kinds.TYPED, added);
            };
            Object.assign(field, {autocomplete: 'off', autocapitalize: 'off', spellcheck: false});
            field.addEventListener('compositionstart', () => field.isComposing = true);
            field.addEventListener('input', event => report(event.isComposing));
            field.addEventListener('compositionend', () => report(false));
        },
    },

    mirror_put__deps: ['$Mirror'],
    mirror_put: function(id, rolePointer, states, namePointer, description) {
        const role = UTF8ToString(rolePointer);
        const name = UTF8ToString(namePointer);
        const element = Mirror.elements[id] || Mirror.make(id, role, states);
        const set = (attribute, value) => {
            if (!value)
                element.removeAttribute(attribute);
            else if (element.getAttribute(attribute) !== String(value))
                element.setAttribute(attribute, value);
        };
        const isOn = (states & Mirror.states.ON) !== 0;
        const isSwitch = role === 'menuitem' && (isOn || (states & Mirror.states.IS_SWITCH) !== 0);
        const isChecked = role === 'radio' || role === 'checkbox' || isSwitch;
        const showsName =
            states & Mirror.states.TAKES_PRESS || role === 'paragraph' || role === 'heading';
        set('role', isSwitch ? 'menuitemcheckbox' : role);
        set('aria-label', !showsName && name);
        set('aria-description', UTF8ToString(description));
        set('aria-disabled', (states & Mirror.states.DISABLED) !== 0);
        set('aria-checked', isChecked && String(isOn));
        set('aria-selected', role === 'option' && String(isOn));
        set('aria-pressed', role === 'button' && isOn);
        set('tabindex', states & (Mirror.states.TAKES_FOCUS | Mirror.states.TAKES_PRESS) && '-1');
        set('inert', (states & Mirror.states.COVERED) !== 0);
        if (showsName && element.textContent !== name)
            element.textContent = name;
    },

    mirror_place: function(id, x, y, width, height) {
        Mirror.elements[id].style.cssText =
            `left:${100 * x}%;top:${100 * y}%;width:${100 * width}%;height:${100 * height}%`;
    },

    mirror_number: function(id, number, count) {
        Mirror.elements[id].setAttribute('aria-posinset', number);
        Mirror.elements[id].setAttribute('aria-setsize', count);
    },

    mirror_fill: function(id, text, caret, isSelected) {
        const field = Mirror.elements[id];
        const value = UTF8ToString(text);
        const at = caret ? UTF8ToString(text, caret).length : 0;
        field.wanted = {value, from: isSelected ? 0 : at, to: isSelected ? value.length : at};
        if (!field.isComposing)
            Mirror.showField(field);
    },

    mirror_remove: function(id) {
        const element = Mirror.elements[id];
        // Or a composition that this ends would be typed into the next field.
        if (element.wanted)
            Mirror.settleField(element);
        element.remove();
        delete Mirror.elements[id];
    },

    // An element that is moved loses the focus, so those that stand right are left alone.
    mirror_attach: function(id, parentId) {
        const element = Mirror.elements[id];
        const parent =
            id === parentId ? document.getElementById('mirror') : Mirror.elements[parentId];
        if (id === parentId)
            Mirror.lastAttached = {};
        const last = Mirror.lastAttached[parentId];
        const next = last ? last.nextSibling : parent.firstChild;
        if (next !== element)
            parent.insertBefore(element, next);
        if (id !== parentId)
            Mirror.lastAttached[parentId] = element;
    },

    mirror_finish: function(focus, speech, language) {
        const element = Mirror.elements[focus];
        const typing = document.getElementById('typing');
        if (document.documentElement.lang !== UTF8ToString(language))
            document.documentElement.lang = UTF8ToString(language);
        if (focus !== Mirror.focus) {
            Mirror.focus = focus;
            if (typing)
                typing.removeAttribute('id');
            if (element.wanted)
                element.id = 'typing';
            if (element.hasAttribute('tabindex'))
                element.focus({preventScroll: true});
            else if (document.activeElement)
                document.activeElement.blur();
        }
        if (!HEAPU8[speech])
            return;
        const region = document.getElementById('speech');
        region.appendChild(document.createElement('p')).textContent = UTF8ToString(speech);
        if (region.childElementCount > 8)
            region.firstChild.remove();
    },

    mirror_start_typing: function() {
        const field = document.getElementById('typing');
        if (field)
            field.focus({preventScroll: true});
    },

    // The application has made the composition final as it stands.
    mirror_stop_typing: function() {
        const field = document.getElementById('typing');
        if (!field)
            return;
        Mirror.settleField(field);
        field.blur();
        Mirror.showField(field);
    },
});
