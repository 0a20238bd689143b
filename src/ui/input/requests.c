#include "requests.h"

#include "notice.h"

void requests_add(requests *out, request r)
{
    if (out->count < MAX_REQUESTS)
        out->items[out->count++] = r;
}

void press_widget(requests *out, const widget *item)
{
    requests_add(out, item->refusal ? REQUEST(TO_NOTICE, NOTICE_SAY, .text = item->refusal)
                                    : item->request);
}

void choose_row(requests *out, const widget *list, int row)
{
    request r = list->request;
    r.action.value = list->scroller->selected = row;
    requests_add(out, r);
}
