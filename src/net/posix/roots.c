#include "count.h"
#include "desktop/layers.h"

#include <mbedtls/x509_crt.h>

/* Debian and Arch keep them in the first, Fedora in the second, and BSD and macOS in the third. */
void add_system_roots(mbedtls_x509_crt *roots)
{
    static const char *const files[] = {"/etc/ssl/certs/ca-certificates.crt",
                                        "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem"};
    for (int i = 0; i < TRI_COUNT(files); i++)
        if (mbedtls_x509_crt_parse_file(roots, files[i]) >= 0)
            return;
}
