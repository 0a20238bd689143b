/* Usage: cross_reader listen | list | press NAME | fill TEXT
 * A screen reader's part, for the window in front. It prints a line for each focus and each thing
 * to say, or for each object; or it presses an object, or fills the field that has the focus. */
#define COBJMACROS
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include <ole2.h>

/* This defines IID_IAccessible here. mingw's library has a function in its place. */
#include <initguid.h>
#include <oleacc.h>

enum { LIVE_REGION_CHANGED = 0x8019 };

static VARIANT itself;

static void print_text(HRESULT(WINAPI *get)(IAccessible *, VARIANT, BSTR *), IAccessible *object,
                       VARIANT child)
{
    char text[4096] = "";
    BSTR wide = NULL;
    if (get(object, child, &wide) == S_OK)
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL);
    SysFreeString(wide);
    printf("%s|", text);
}

/* "WHAT|name|role|state|value|description|" */
static void print_object(const char *what, IAccessible *object, VARIANT child)
{
    VARIANT role = itself;
    VARIANT state = itself;
    IAccessible_get_accRole(object, child, &role);
    IAccessible_get_accState(object, child, &state);
    printf("%s|", what);
    print_text(object->lpVtbl->get_accName, object, child);
    printf("%s|%s|",
           role.lVal == ROLE_SYSTEM_PUSHBUTTON    ? "button"
           : role.lVal == ROLE_SYSTEM_RADIOBUTTON ? "choice"
           : role.lVal == ROLE_SYSTEM_DIALOG      ? "dialog"
           : role.lVal == ROLE_SYSTEM_TEXT        ? "field"
                                                  : "other",
           state.lVal & STATE_SYSTEM_UNAVAILABLE ? "disabled"
           : state.lVal & STATE_SYSTEM_CHECKED   ? "on"
                                                 : "");
    print_text(object->lpVtbl->get_accValue, object, child);
    print_text(object->lpVtbl->get_accDescription, object, child);
    puts("");
    fflush(stdout);
}

static void CALLBACK hear(HWINEVENTHOOK hook, DWORD what, HWND window, LONG id, LONG child_id,
                          DWORD thread, DWORD time)
{
    (void)hook, (void)thread, (void)time;
    IAccessible *object;
    VARIANT child;
    const char *name = what == EVENT_OBJECT_FOCUS         ? "focus"
                       : what == EVENT_OBJECT_VALUECHANGE ? "value"
                       : what == LIVE_REGION_CHANGED      ? "speech"
                                                          : NULL;
    if (name && id == OBJID_CLIENT &&
        AccessibleObjectFromEvent(window, (DWORD)id, (DWORD)child_id, &object, &child) == S_OK) {
        print_object(name, object, child);
        IAccessible_Release(object);
    }
}

/* Presses the object of that name, or with none prints all. */
static bool walk(IAccessible *object, const wchar_t *wanted)
{
    BSTR name = NULL;
    LONG count = 0;
    if (!wanted)
        print_object("object", object, itself);
    IAccessible_get_accName(object, itself, &name);
    bool pressed = wanted && name && wcscmp(name, wanted) == 0 &&
                   IAccessible_accDoDefaultAction(object, itself) == S_OK;
    SysFreeString(name);
    IAccessible_get_accChildCount(object, &count);
    for (VARIANT child = itself; !pressed && ++child.lVal <= count;) {
        IDispatch *found = NULL;
        IAccessible *inner = NULL;
        if (IAccessible_get_accChild(object, child, &found) != S_OK)
            continue;
        if (IDispatch_QueryInterface(found, &IID_IAccessible, (void **)&inner) == S_OK) {
            pressed = walk(inner, wanted);
            IAccessible_Release(inner);
        }
        IDispatch_Release(found);
    }
    return pressed;
}

static bool fill(IAccessible *root, const wchar_t *text)
{
    VARIANT focus;
    IAccessible *field;
    return IAccessible_get_accFocus(root, &focus) == S_OK && focus.vt == VT_DISPATCH &&
           IDispatch_QueryInterface(focus.pdispVal, &IID_IAccessible, (void **)&field) == S_OK &&
           IAccessible_put_accValue(field, itself, SysAllocString(text)) == S_OK;
}

int wmain(int argc, wchar_t **argv);

int wmain(int argc, wchar_t **argv)
{
    IAccessible *root;
    itself.vt = VT_I4;
    CoInitialize(NULL);
    if (argc == 2 && wcscmp(argv[1], L"listen") == 0) {
        SetWinEventHook(EVENT_OBJECT_FOCUS, LIVE_REGION_CHANGED, NULL, hear, 0, 0,
                        WINEVENT_OUTOFCONTEXT);
        puts("listening");
        fflush(stdout);
        for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
            DispatchMessageW(&message);
    }
    if (argc < 2 || AccessibleObjectFromWindow(GetForegroundWindow(), (DWORD)OBJID_CLIENT,
                                               &IID_IAccessible, (void **)&root) != S_OK)
        return EXIT_FAILURE;
    bool done =
        wcscmp(argv[1], L"fill") == 0 ? fill(root, argv[2]) : walk(root, argv[2]) || argc == 2;
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
