// libjpeg reports an error by a call that must not return, and a longjmp must not pass through
// Swift. So each call that can fail has a wrapper here, which returns false and leaves the cause.
#include <setjmp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>
#include <jerror.h>

typedef struct {
  struct jpeg_error_mgr manager;
  struct jpeg_progress_mgr monitor;
  jmp_buf recovery;
  char cause[JMSG_LENGTH_MAX];
} JPEGErrors;

static inline void glaze_jpeg_stop(j_common_ptr codec, const char *cause) {
  JPEGErrors *errors = (JPEGErrors *)codec->err;
  snprintf(errors->cause, sizeof errors->cause, "%s", cause);
  longjmp(errors->recovery, 1);
}

static inline void glaze_jpeg_fail(j_common_ptr codec) {
  char cause[JMSG_LENGTH_MAX];
  codec->err->format_message(codec, cause);
  glaze_jpeg_stop(codec, cause);
}

// libjpeg only warns of these, and goes on to fill the rest of the picture with grey or noise.
static inline void glaze_jpeg_warn(j_common_ptr codec, int level) {
  int code = codec->err->msg_code;
  if (code == JWRN_HIT_MARKER) glaze_jpeg_stop(codec, "the file is cut short or damaged");
  if (code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC) glaze_jpeg_fail(codec);
}

// Each scan of a progressive file is a pass over the picture. Encoders write about ten.
static inline void glaze_jpeg_limit_scans(j_common_ptr codec) {
  if (((j_decompress_ptr)codec)->input_scan_number > 100) {
    glaze_jpeg_stop(codec, "it is past the limit of 100 scans");
  }
}

static inline struct jpeg_error_mgr *glaze_jpeg_errors(JPEGErrors *errors) {
  jpeg_std_error(&errors->manager);
  errors->manager.error_exit = glaze_jpeg_fail;
  errors->manager.emit_message = glaze_jpeg_warn;
  errors->monitor.progress_monitor = glaze_jpeg_limit_scans;
  return &errors->manager;
}

#define GLAZE_JPEG_TRY(calls)                                     \
  if (setjmp(((JPEGErrors *)codec->err)->recovery)) return false; \
  calls;                                                          \
  return true

// Keeps the segments that hold EXIF and the colour profile.
static inline bool glaze_jpeg_read_header(j_decompress_ptr codec, const void *file, size_t count) {
  GLAZE_JPEG_TRY({
    jpeg_create_decompress(codec);
    codec->progress = &((JPEGErrors *)codec->err)->monitor;
    jpeg_mem_src(codec, file, count);
    jpeg_save_markers(codec, JPEG_APP0 + 1, 0xFFFF);
    jpeg_save_markers(codec, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(codec, TRUE);
  });
}

static inline bool glaze_jpeg_read_profile(j_decompress_ptr codec, JOCTET **bytes, unsigned *count) {
  GLAZE_JPEG_TRY(jpeg_read_icc_profile(codec, bytes, count));
}

static inline bool glaze_jpeg_start_decompress(j_decompress_ptr codec) {
  GLAZE_JPEG_TRY(jpeg_start_decompress(codec));
}

static inline bool glaze_jpeg_read_row(j_decompress_ptr codec, void *row) {
  GLAZE_JPEG_TRY(jpeg_read_scanlines(codec, (JSAMPARRAY)&row, 1));
}

// Rows will be RGBA, whose alpha is ignored. The file grows in `*bytes`, for the caller to free.
static inline bool glaze_jpeg_create_compress(
    j_compress_ptr codec, unsigned char **bytes, unsigned long *count) {
  GLAZE_JPEG_TRY({
    jpeg_create_compress(codec);
    jpeg_mem_dest(codec, bytes, count);
    codec->input_components = 4;
    codec->in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(codec);
  });
}

static inline bool glaze_jpeg_start_compress(j_compress_ptr codec, int quality) {
  GLAZE_JPEG_TRY({
    jpeg_set_quality(codec, quality, TRUE);
    jpeg_start_compress(codec, TRUE);
  });
}

static inline bool glaze_jpeg_write_row(j_compress_ptr codec, const void *row) {
  GLAZE_JPEG_TRY(jpeg_write_scanlines(codec, (JSAMPARRAY)&row, 1));
}

static inline bool glaze_jpeg_finish_compress(j_compress_ptr codec) {
  GLAZE_JPEG_TRY(jpeg_finish_compress(codec));
}
