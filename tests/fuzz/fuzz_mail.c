/* Any bytes are quoted as in a mail, and read in a double-byte encoding. */
#include "importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tri_buffer mail = {0};
    for (size_t i = 0; i < size; i++) {
        if (i == 0 || data[i - 1] == '\n')
            tri_buffer_add(&mail, "> ");
        tri_buffer_add_char(&mail, (char)data[i]);
    }
    check_import(mail.bytes, mail.length, (tri_import_options){.encoding = "CP932"});
    tri_buffer_free(&mail);
    return 0;
}
