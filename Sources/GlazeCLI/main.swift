import CMalloc
import Glibc

// llvmpipe frees its bins after every frame. Handing those pages back, only to fault them in again,
// costs a dense mesh more than a millisecond a frame.
mallopt(M_TRIM_THRESHOLD, 32 << 20)
mallopt(M_MMAP_THRESHOLD, 4 << 20)

Installation.useBundledFontsIfNeeded()
let status = CommandLineTool.glaze.run(Array(CommandLine.arguments.dropFirst()))
// After a failure, an SVG that ran past its deadline may still be drawing on another thread, and
// would crash if the libraries were torn down under it.
if status != 0 { _exit(status) }
