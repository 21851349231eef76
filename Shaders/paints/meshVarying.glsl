// How a mesh's varyings are interpolated. A mesh has no perspective, so both ways mean the same.
// `noperspective` is quicker on llvmpipe, but Mesa's clipper gets it wrong along an edge that is
// almost vertical.
#ifdef UNCLIPPED_MESH
#define MESH_VARYING noperspective
#else
#define MESH_VARYING smooth
#endif
