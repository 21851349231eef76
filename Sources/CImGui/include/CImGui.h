// The part of Dear ImGui that Glaze uses, as C. Swift's own C++ interop would spread
// to everything that imports GlazeStudio. Looks and logic belong in Swift, not here.
//
// Lengths are in the interface's points. Text is shown as it is: never as a format or an id.
#pragma once
#include <fontconfig/fontconfig.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct { float x, y; } UIPoint;
/// 0xAABBGGRR, straight alpha.
typedef uint32_t UIColor;

typedef struct {
  UIColor text, panel, popup, border, control, hovered, accent, selection;
  UIPoint padding, spacing, controlPadding;
  float rounding;
} UIStyle;

typedef enum __attribute__((enum_extensibility(closed))) {
  /// Square, and behind the rest.
  UIPanelRoleDocked,
  /// Takes the focus when it appears.
  UIPanelRoleDialog,
  /// Leaves alone whatever the user is in the middle of.
  UIPanelRoleNotice,
  /// Lets the pointer through.
  UIPanelRoleOverlay,
} UIPanelRole;

// Context.cpp: set-up, input and frames. The window's GL context must be current.
void ui_create(UIStyle style);
void ui_destroy(void);
/// A null `path` is Dear ImGui's own font. `ranges` ends with 0, and must outlive the font.
void ui_add_font(const char *path, float points, const uint16_t *ranges);
void ui_send_pointer(UIPoint position);
void ui_send_button(int button, bool isDown);
void ui_send_scroll(float lines);
/// `code` and `modifiers` are GLFW's.
void ui_send_key(int code, bool isDown, int modifiers);
void ui_send_character(uint32_t scalar);
/// Whether a panel of the last frame lies there.
bool ui_covers(UIPoint position);
bool ui_has_popup(void);
void ui_close_popups(void);
bool ui_is_active(void);
bool ui_is_typing(void);
void ui_begin_frame(UIPoint size, float scale, float elapsed);
void ui_end_frame(void);

// Widgets.cpp: containers and layout.
/// `pivot` is the point of the panel's unit square that lies at `position`. A length of 0 fits.
void ui_begin_panel(const char *id, UIPoint position, UIPoint pivot, UIPoint size, UIPanelRole role);
void ui_end_panel(void);
void ui_begin_scroll(const char *id, float height);
void ui_end_scroll(void);
void ui_open_popup(const char *id);
bool ui_begin_popup(const char *id, float width);
void ui_close_popup(void);
void ui_end_popup(void);
void ui_begin_tooltip(void);
void ui_end_tooltip(void);
void ui_begin_group(float width);
void ui_end_group(void);
void ui_push_id(const char *id);
void ui_pop_id(void);
void ui_push_font(int index);
void ui_pop_font(void);
void ui_same_line(float gap);
void ui_space(UIPoint size);
UIPoint ui_cursor(void);
float ui_width(void);
bool ui_is_visible(UIPoint size);
/// A flag that lasts from frame to frame, under the current id.
bool *ui_flag(const char *id, bool initial);

// Widgets.cpp: controls. Each returns whether it was used; `ui_item_…` ask about the latest.
void ui_text(const char *text, UIColor color, float wrapWidth);
UIPoint ui_text_size(const char *text, float wrapWidth);
bool ui_button(const char *id, UIPoint size);
/// Draws only its number: the caller paints the track beneath it.
bool ui_slider(const char *id, double *value, double low, double high, const char *format);
bool ui_drag(const char *id, double *value, float speed, const char *format);
bool ui_text_field(const char *id, const char *hint, char *text, int capacity);
bool ui_color_picker(const char *id, float *rgba);
void ui_focus_next(void);
bool ui_item_is_hovered(void);
bool ui_item_is_active(void);
bool ui_item_was_left(void);

// Drawing.cpp. `list` is one of these two.
void *ui_panel_list(void);
void *ui_stage_list(void);
/// A `width` of 0 fills.
void ui_draw_rect(void *list, UIPoint min, UIPoint max, UIColor color, float rounding, float width);
void ui_draw_circle(void *list, UIPoint center, float radius, UIColor color, float width);
void ui_draw_path(void *list, const UIPoint *points, int count, UIColor color, float width);
void ui_draw_bezier(void *list, const UIPoint *controls, UIColor color, float width);
void ui_draw_text(void *list, UIPoint position, UIColor color, const char *text, float wrapWidth);
/// Quads between the rows of a lattice that has a colour at each point.
void ui_draw_grid(void *list, const UIPoint *points, const UIColor *colors, int columns, int rows);
void ui_push_clip(void *list, UIPoint min, UIPoint max);
void ui_pop_clip(void *list);
/// Calls `function` when drawing gets this far, to change GL's state. Null restores the state.
void ui_draw_callback(void *list, void (*function)(void));

#ifdef __cplusplus
}
#endif
