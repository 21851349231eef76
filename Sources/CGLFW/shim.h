#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

// Hints that came with GLFW 3.4. An older library ignores them.
#ifndef GLFW_PLATFORM
#define GLFW_PLATFORM 0x00050003
#define GLFW_PLATFORM_X11 0x00060004
#define GLFW_WAYLAND_APP_ID 0x00026001
#endif

// Weak, because a GLFW that was built for X11 alone has neither.
__attribute__((weak)) struct wl_display *glfwGetWaylandDisplay(void);
__attribute__((weak)) struct wl_surface *glfwGetWaylandWindow(GLFWwindow *window);

// Both are null under X11.
static inline struct wl_display *waylandDisplay(void) {
  return glfwGetWaylandDisplay ? glfwGetWaylandDisplay() : 0;
}

static inline struct wl_surface *waylandSurface(GLFWwindow *window) {
  return glfwGetWaylandWindow ? glfwGetWaylandWindow(window) : 0;
}
