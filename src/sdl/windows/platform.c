#include "desktop/desktop.h"
#include "errors.h"
#include "handle.h"

#include <png.h>

static HWND owner;

host_traits platform_traits(void)
{
    return (host_traits){0};
}

system_wishes platform_wishes(void)
{
    DWORD light = 0;
    BOOL animates = TRUE;
    HIGHCONTRASTW contrast = {sizeof contrast};
    RegGetValueW(HKEY_CURRENT_USER,
                 L"Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, NULL, &light, &(DWORD){sizeof light});
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    return (system_wishes){light != 0, contrast.dwFlags & HCF_HIGHCONTRASTON, !animates};
}

void platform_set_hints(void)
{
    /* The window is measured in points and drawn in pixels, on each screen at its own density. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* Or else an input method would have no list of choices. */
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
}

/* Gives the clipboard the memory, which may be NULL. */
static bool offer(UINT format, HGLOBAL memory)
{
    bool taken = memory && SetClipboardData(format, memory);
    if (!taken)
        GlobalFree(memory);
    return taken;
}

static HGLOBAL global_copy(const char *bytes, size_t size)
{
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, size);
    if (memory) {
        memcpy(GlobalLock(memory), bytes, size);
        GlobalUnlock(memory);
    }
    return memory;
}

/* For the programs that take no PNG: on white, with its rows from the bottom up. */
static HGLOBAL bitmap_of(const clipping *what)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    png_image_begin_read_from_memory(&image, what->png, what->png_size);
    image.format = PNG_FORMAT_BGR;
    int row = ((int)image.width * 3 + 3) / 4 * 4;
    HGLOBAL memory = GlobalAlloc(GHND, sizeof(BITMAPINFOHEADER) + (size_t)row * image.height);
    BITMAPINFOHEADER *header = GlobalLock(memory);
    if (header) {
        *header = (BITMAPINFOHEADER){sizeof *header, (LONG)image.width, (LONG)image.height, 1, 24};
        png_image_finish_read(&image, &(png_color){255, 255, 255}, header + 1, -row, NULL);
        GlobalUnlock(memory);
    }
    png_image_free(&image);
    return memory;
}

/* SDL2 copies only text. */
static bool copy(const clipping *what, tri_error *error)
{
    if (what->text)
        return sdl_system.copy(what, error);
    if (!OpenClipboard(owner))
        return TRI_FAIL(error, _("Another program holds on to the clipboard"));
    bool copied = EmptyClipboard() &&
                  offer(RegisterClipboardFormatW(L"PNG"), global_copy(what->png, what->png_size)) &&
                  offer(CF_DIB, bitmap_of(what));
    CloseClipboard();
    return copied || TRI_FAIL(error, _("There is not enough memory to copy it"));
}

const window_system *platform_adopt(SDL_Window *handle, void (*last_act)(void *), void *context)
{
    static window_system functions;
    (void)last_act, (void)context;
    decorate_window(handle);
    owner = handle_of(handle);
    functions = sdl_system;
    functions.copy = copy;
    return &functions;
}
