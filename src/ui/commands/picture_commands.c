#include "picture_commands.h"

#include "files.h"

/* An SVG is copied as text too, for editors that paste nothing else. */
static bool copy_picture(const picture *p, picture_format format, tri_error *error)
{
    tri_buffer bytes = {0};
    bool copied = encode_picture(p, format, &bytes, error);
    clipping what = format == PICTURE_PNG ? (clipping){.png = bytes.bytes, .png_size = bytes.length}
                                          : (clipping){bytes.bytes, bytes.bytes};
    copied = copied && p->host->set_clipboard(p->host->context, &what, error);
    tri_buffer_free(&bytes);
    return copied;
}

void picture_command(const picture *p, action act, change *c)
{
    tri_error error;
    if (act.kind == PICTURE_EXPORT && save_picture(p, act.text, &error))
        change_say(c, _("Exported %s"), tri_path_as_known(act.text));
    else if (act.kind == PICTURE_COPY && copy_picture(p, (picture_format)act.value, &error))
        change_say(c, _("The picture is on the clipboard, as %s"),
                   act.value == PICTURE_PNG ? "PNG" : "SVG");
    else
        change_fail(c, error.message);
}
