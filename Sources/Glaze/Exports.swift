// `import Glaze` is all that a program needs to build, load and draw a scene.
@_exported import GlazeCore
@_exported import GlazeFormats
@_exported import GlazeShading
