#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <initializer_list>
#include <string>
#include <vector>

#include "Bridge.h"

// Dear ImGui's GLFW backend is not used. It polls the pointer, which loses quick clicks, and it
// makes cursors, which crashes GLFW 3.3 under a Wayland compositor that has no pointer.
//
// Its GL backend's header includes "imgui.h" by a path that only an unsafe flag could add.
bool ImGui_ImplOpenGL3_Init(const char *glslVersion);
void ImGui_ImplOpenGL3_Shutdown();
void ImGui_ImplOpenGL3_NewFrame();
void ImGui_ImplOpenGL3_RenderDrawData(ImDrawData *);

static const char *const glslVersion = "#version 330 core";

struct FontFile {
  std::string path;
  float points;
  const uint16_t *ranges;
};

static std::vector<FontFile> fontFiles;
// The pixels a point at which the atlas holds the fonts, or 0 before they are loaded.
static float fontScale = 0;

static void apply(UIStyle given) {
  ImGuiStyle &style = ImGui::GetStyle();
  auto set = [&](UIColor color, std::initializer_list<ImGuiCol> roles) {
    for (ImGuiCol role : roles) style.Colors[role] = ImGui::ColorConvertU32ToFloat4(color);
  };
  set(given.text, {ImGuiCol_Text});
  set(given.panel, {ImGuiCol_WindowBg});
  set(given.popup, {ImGuiCol_PopupBg});
  set(given.border, {ImGuiCol_Border});
  set(given.control, {ImGuiCol_FrameBg});
  set(given.hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ScrollbarGrab});
  set(given.accent, {ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  set(given.selection, {ImGuiCol_TextSelectedBg});
  set(0, {ImGuiCol_ScrollbarBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
          ImGuiCol_NavHighlight});
  style.WindowPadding = vec(given.padding);
  style.ItemSpacing = style.ItemInnerSpacing = vec(given.spacing);
  style.FramePadding = vec(given.controlPadding);
  style.FrameRounding = given.rounding;
  style.WindowRounding = style.PopupRounding = 2 * given.rounding;
  style.ScrollbarSize = 10;
  style.GrabMinSize = 1;
  style.WindowMinSize = {1, 1};
  style.AntiAliasedLinesUseTex = false;  // Its lines are only right at a scale of 1.
}

void ui_create(UIStyle style) {
  ImGui::CreateContext();
  ImGuiIO &io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;  // Blinking would keep a still window drawing.
  io.ConfigDragClickToInputText = true;
  apply(style);
  io.GetClipboardTextFn = [](void *) { return glfwGetClipboardString(nullptr); };
  io.SetClipboardTextFn = [](void *, const char *text) { glfwSetClipboardString(nullptr, text); };
  ImGui_ImplOpenGL3_Init(glslVersion);
}

void ui_destroy(void) {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
  fontFiles.clear();
  fontScale = 0;
}

void ui_add_font(const char *path, float points, const uint16_t *ranges) {
  fontFiles.push_back({path ? path : "", points, ranges});
}

static void loadFonts(float scale) {
  ImFontAtlas *atlas = ImGui::GetIO().Fonts;
  for (const FontFile &file : fontFiles) {
    float pixels = file.points * scale;
    ImFontConfig config;
    config.OversampleH = 2;
    config.SizePixels = pixels;
    config.GlyphOffset.y = -ImFloor(pixels / 18 + 0.5f);  // Ascents are rounded up, which sets text low.
    if (file.path.empty() ||
        !atlas->AddFontFromFileTTF(file.path.c_str(), pixels, &config, file.ranges)) {
      atlas->AddFontDefault(&config);
    }
  }
  fontScale = scale;
}

// Keeps text sharp at `scale` pixels a point.
static void prepareFonts(float scale) {
#if IMGUI_VERSION_NUM >= 19200
  // Since 1.92 glyphs are drawn on demand at the framebuffer's scale, and the atlas must be left alone.
  if (fontScale == 0) loadFonts(1);
#else
  if (fontScale == scale) return;
  // Destroying only its objects would leave 1.86's backend with the old buffers' sizes.
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init(glslVersion);
  ImGui::GetIO().Fonts->Clear();
  loadFonts(scale);
  ImGui::GetIO().FontGlobalScale = 1 / scale;
#endif
}

void ui_send_pointer(UIPoint position) { ImGui::GetIO().MousePos = vec(position); }
void ui_send_button(int button, bool isDown) { ImGui::GetIO().MouseDown[button] = isDown; }
void ui_send_scroll(float lines) { ImGui::GetIO().MouseWheel += lines; }
void ui_send_character(uint32_t scalar) { ImGui::GetIO().AddInputCharacter(scalar); }

void ui_send_key(int code, bool isDown, int modifiers) {
  static const struct { int code; ImGuiKey key; } editingKeys[] = {
      {GLFW_KEY_TAB, ImGuiKey_Tab},        {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
      {GLFW_KEY_ENTER, ImGuiKey_Enter},    {GLFW_KEY_KP_ENTER, ImGuiKey_Enter},
      {GLFW_KEY_LEFT, ImGuiKey_LeftArrow}, {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
      {GLFW_KEY_HOME, ImGuiKey_Home},      {GLFW_KEY_END, ImGuiKey_End},
      {GLFW_KEY_DELETE, ImGuiKey_Delete},  {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
      {GLFW_KEY_A, ImGuiKey_A},            {GLFW_KEY_C, ImGuiKey_C},
      {GLFW_KEY_V, ImGuiKey_V},            {GLFW_KEY_X, ImGuiKey_X},
      {GLFW_KEY_Y, ImGuiKey_Y},            {GLFW_KEY_Z, ImGuiKey_Z},
  };
  ImGuiIO &io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18900
  io.KeyCtrl = modifiers & GLFW_MOD_CONTROL;
  io.KeyShift = modifiers & GLFW_MOD_SHIFT;
  auto send = [&](ImGuiKey key) { io.KeysDown[io.KeyMap[key] = code] = isDown; };
#else
  io.AddKeyEvent(ImGuiMod_Ctrl, modifiers & GLFW_MOD_CONTROL);
  io.AddKeyEvent(ImGuiMod_Shift, modifiers & GLFW_MOD_SHIFT);
  auto send = [&](ImGuiKey key) { io.AddKeyEvent(key, isDown); };
#endif
  for (auto entry : editingKeys) {
    if (entry.code == code) send(entry.key);
  }
}

bool ui_covers(UIPoint position) {
  for (ImGuiWindow *window : GImGui->Windows) {
    bool takesInput = window->Active && !(window->Flags & ImGuiWindowFlags_NoMouseInputs);
    if (takesInput && window->OuterRectClipped.Contains(vec(position))) return true;
  }
  return false;
}

bool ui_has_popup(void) { return !GImGui->OpenPopupStack.empty(); }
void ui_close_popups(void) { ImGui::ClosePopupToLevel(0, true); }
bool ui_is_active(void) { return ImGui::IsAnyItemActive(); }
bool ui_is_typing(void) { return GImGui->ActiveId && GImGui->ActiveId == GImGui->InputTextState.ID; }

void ui_begin_frame(UIPoint size, float scale, float elapsed) {
  ImGuiIO &io = ImGui::GetIO();
  io.DisplaySize = vec(size);
  io.DisplayFramebufferScale = {scale, scale};
  io.DeltaTime = elapsed;
  prepareFonts(scale);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
}

void ui_end_frame(void) {
  ImGui::Render();
  ImDrawData *data = ImGui::GetDrawData();
  if (data->TotalVtxCount > 0) ImGui_ImplOpenGL3_RenderDrawData(data);
}
