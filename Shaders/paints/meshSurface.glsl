// A mesh that an earlier pass drew, because its own triangles could not go straight to the canvas.
#include "../pass/surface.glsl"

// The layer's frame. A paint has no edge of its own: it goes on under a stroke or a soft outline.
uniform vec4 limits;

vec4 paint(vec2 position) { return surfaceSample(clamp(position, limits.xy, limits.zw)); }
