#include "desktop/layers.h"

#include <mbedtls/x509_crt.h>
#include <windows.h>

#include <wincrypt.h>

void add_system_roots(mbedtls_x509_crt *roots)
{
    HCERTSTORE store = CertOpenSystemStoreW(0, L"ROOT");
    if (!store)
        return;
    for (const CERT_CONTEXT *each = NULL; (each = CertEnumCertificatesInStore(store, each));)
        mbedtls_x509_crt_parse_der(roots, each->pbCertEncoded, each->cbCertEncoded);
    CertCloseStore(store, 0);
}
