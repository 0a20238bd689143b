# What the C library has elsewhere, and the tests' framework.

# Debian 12 has no package of win-iconv, but GLib's source holds a copy. It is in the public domain.
library(iconv glib2.0/glib win_iconv.c)
file(CONFIGURE OUTPUT "${made}/iconv.h" CONTENT [[
#include <stddef.h>
typedef void *iconv_t;
iconv_t iconv_open(const char *to, const char *from);
size_t iconv(iconv_t, char **in, size_t *in_left, char **out, size_t *out_left);
int iconv_close(iconv_t);
]])
install(FILES "${made}/iconv.h" DESTINATION include)

notice(libintl gettext gettext-runtime/intl/COPYING.LIB)
set(intl "${SOURCES}/gettext/gettext-runtime/intl")
foreach(feature POSIX_PRINTF ASPRINTF WPRINTF NAMELESS_LOCALES NEWLOCALE)
    set(HAVE_${feature} 0)
endforeach()
set(HAVE_SNPRINTF 1)
configure_file("${intl}/libgnuintl.in.h" "${made}/intl/libgnuintl.h" @ONLY)
configure_file("${intl}/localename-table.in.h" "${made}/intl/localename-table.h" COPYONLY)
install(FILES "${made}/intl/libgnuintl.h" DESTINATION include RENAME libintl.h)
file(CONFIGURE OUTPUT "${made}/intl/config.h" CONTENT [[
#define __libc_lock_define_initialized_recursive gl_recursive_lock_define_initialized
#define __libc_lock_lock_recursive gl_recursive_lock_lock
#define __libc_lock_unlock_recursive gl_recursive_lock_unlock
#define __libc_lock_define_initialized gl_lock_define_initialized
#define __libc_lock_lock gl_lock_lock
#define __libc_lock_unlock gl_lock_unlock
#define LC_MESSAGES 1729
#define _GL_ATTRIBUTE_CONST
#define _GL_ATTRIBUTE_PURE
#define _GL_ATTRIBUTE_FALLTHROUGH
#define _GL_UNUSED
#define _GL_INLINE_HEADER_BEGIN
#define _GL_INLINE_HEADER_END
#define _GL_INLINE static inline
#define _GL_EXTERN_INLINE static inline
#define FLEXIBLE_ARRAY_MEMBER
#define LIBINTL_DLL_EXPORTED
#define __USE_MINGW_ANSI_STDIO 0
#define LOCALEDIR "."
#define LOCALE_ALIAS_PATH "."
]])
library(intl gettext/gettext-runtime/intl bindtextdom.c d*gettext.c explodename.c finddomain.c
    gettext.c hash-string.c l10nflist.c langprefs.c loadmsgcat.c localcharset.c localealias.c
    localename.c lock.c log.c ngettext.c plural*.c printf.c setlocale*.c textdomain.c version.c
    windows-*.c)
target_include_directories(intl PRIVATE "${made}/intl")
target_compile_definitions(intl PRIVATE HAVE_CONFIG_H IN_LIBINTL ENABLE_NLS USE_WINDOWS_THREADS
    HAVE_ALLOCA HAVE_GETCWD HAVE_MEMPCPY HAVE_INTMAX_T HAVE_LONG_LONG_INT HAVE_SNPRINTF HAVE_DECL__SNPRINTF
    HAVE_STDINT_H HAVE_STDINT_H_WITH_UINTMAX HAVE_STRDUP HAVE_STRCASECMP HAVE_STRTOUL HAVE_WCHAR_T
    HAVE_WCSLEN HAVE_WINT_T)

library(cmocka cmocka/src cmocka.c)
target_include_directories(cmocka PRIVATE "${SOURCES}/cmocka/include")
target_compile_definitions(cmocka PRIVATE HAVE_INTTYPES_H HAVE_IO_H HAVE_MALLOC_H HAVE_SIGNAL_H
    HAVE_STRUCT_TIMESPEC HAVE_SNPRINTF HAVE_VSNPRINTF HAVE_GCC_THREAD_LOCAL_STORAGE)
install(FILES "${SOURCES}/cmocka/include/cmocka.h" DESTINATION include)

install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION licences RENAME mingw-w64.txt)
