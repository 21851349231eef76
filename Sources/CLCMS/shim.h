#include <lcms2.h>

// LittleCMS builds its pixel formats with macros that Swift cannot import.
static const cmsUInt32Number glaze_cms_rgba8 = TYPE_RGBA_8;
static const cmsUInt32Number glaze_cms_rgba16 = TYPE_RGBA_16;
static const cmsUInt32Number glaze_cms_cmyk8 = TYPE_CMYK_8_REV;
// Grey that has been spread over RGBA, and is read from its red channel.
static const cmsUInt32Number glaze_cms_gray8 = TYPE_GRAY_8 | EXTRA_SH(3);
static const cmsUInt32Number glaze_cms_gray16 = TYPE_GRAY_16 | EXTRA_SH(3);
