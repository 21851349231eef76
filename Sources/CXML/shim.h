#include <libxml/xmlversion.h>
#include <stdlib.h>

// With this, libxml2's headers include ICU's, which clash with Foundation's own copy of them. It
// only adds fields to the end of a struct that Glaze never touches.
#undef LIBXML_ICU_ENABLED

#include <libxml/parser.h>
#include <libxml/tree.h>
