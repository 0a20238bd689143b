// The browser's side of system.c.
mergeInto(LibraryManager.library, {
    // Chinese is told apart by its script, which "zh" and "zh-SG" only imply.
    page_languages: function() {
        const names = navigator.languages.map(tag => {
            const locale = new Intl.Locale(tag).maximize();
            const isSimplified = locale.language === 'zh' && locale.script === 'Hans';
            return isSimplified ? 'zh_CN' : locale.language + '_' + locale.region;
        });
        return allocateUTF8(names.join(':'));
    },

    // The browser chooses its fonts by this.
    page_set_language: function(code) {
        document.documentElement.lang = UTF8ToString(code).replace('_', '-');
    },
});
