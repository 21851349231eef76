// libpng reports an error by longjmp, which must not pass through Swift. So each call that can
// fail while reading has a wrapper here, which returns false and leaves the cause in the input.
#include <png.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

typedef struct {
  const unsigned char *next;
  size_t remaining;
  char cause[200];
} PNGInput;

static inline void glaze_png_fail(png_structp png, png_const_charp message) {
  PNGInput *input = png_get_error_ptr(png);
  snprintf(input->cause, sizeof input->cause, "%s", message);
  png_longjmp(png, 1);
}

static inline void glaze_png_ignore(png_structp png, png_const_charp warning) {}

static inline void glaze_png_fetch(png_structp png, png_bytep bytes, size_t count) {
  PNGInput *input = png_get_io_ptr(png);
  if (count > input->remaining) png_error(png, "the file is cut short");
  memcpy(bytes, input->next, count);
  input->next += count;
  input->remaining -= count;
}

static inline png_structp glaze_png_create_reader(PNGInput *input) {
  png_structp png =
      png_create_read_struct(PNG_LIBPNG_VER_STRING, input, glaze_png_fail, glaze_png_ignore);
  png_set_read_fn(png, input, glaze_png_fetch);
  return png;
}

#define GLAZE_PNG_TRY(call)                  \
  if (setjmp(png_jmpbuf(png))) return false; \
  call;                                      \
  return true

static inline bool glaze_png_read_info(png_structp png, png_infop info) {
  GLAZE_PNG_TRY(png_read_info(png, info));
}

static inline bool glaze_png_read_update_info(png_structp png, png_infop info) {
  GLAZE_PNG_TRY(png_read_update_info(png, info));
}

static inline bool glaze_png_read_row(png_structp png, void *row) {
  GLAZE_PNG_TRY(png_read_row(png, row, NULL));
}
