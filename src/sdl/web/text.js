// The browser's side of system_fonts.c.
mergeInto(LibraryManager.library, {
    $Lettering: {
        canvas: null,

        pen: function(bold, pixels, width, height) {
            Lettering.canvas = Lettering.canvas || document.createElement('canvas');
            Object.assign(Lettering.canvas, {width, height, lang: document.documentElement.lang});
            const pen = Lettering.canvas.getContext('2d', {willReadFrequently: true});
            pen.font = (bold ? 'bold ' : '') + pixels + 'px sans-serif';
            return pen;
        },
    },

    page_text_width__deps: ['$Lettering'],
    page_text_width: function(bold, pixels, text) {
        return Math.round(Lettering.pen(bold, pixels, 1, 1).measureText(UTF8ToString(text)).width);
    },

    page_draw_text__deps: ['$Lettering'],
    page_draw_text: function(bold, pixels, text, rightToLeft, x, y, width, height, rgba) {
        const pen = Lettering.pen(bold, pixels, width, height);
        Object.assign(pen, {textAlign: 'left', direction: rightToLeft ? 'rtl' : 'ltr'});
        pen.fillText(UTF8ToString(text), x, y);
        const drawn = pen.getImageData(0, 0, width, height).data;
        HEAPU8.set(drawn.map((value, at) => at % 4 === 3 ? value : 255), rgba);
    },
});
