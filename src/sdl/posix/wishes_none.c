#include "platform.h"

system_wishes platform_wishes(void)
{
    return (system_wishes){0};
}
