import GlazeCore

/// What a video's frames are, and how to encode them.
package struct VideoSettings: Sendable {
  package enum Format: String, Sendable { case mp4, webm, gif }

  /// Far lower than is usual for film, because an encoder takes dither for noise and removes it,
  /// which leaves bands in a gradient.
  package static let defaultRateFactor = 8

  package var format: Format
  package var size: PixelSize
  package var framesPerSecond: Double
  /// Of a frame's samples, which are sRGB with straight alpha. For MP4, 16 gives 10-bit video.
  package var bits = 8
  /// The CRF of MP4 and WebM, from 1 to 51: lower is truer and larger.
  package var rateFactor = defaultRateFactor

  package init(format: Format, size: PixelSize, framesPerSecond: Double) {
    self.format = format
    self.size = size
    self.framesPerSecond = framesPerSecond
  }

  /// ffmpeg's arguments, to read frames from standard input and write to descriptor 3.
  func arguments(isSeekable: Bool) -> [String] {
    let input =
      "-f rawvideo -pixel_format \(bits == 8 ? "rgba" : "rgba64") -video_size \(size) "
      + "-framerate \(framesPerSecond) -i pipe:0"
    let output = "-f \(format) " + (isSeekable ? "file:/proc/self/fd/3" : "pipe:3")
    return "-loglevel error -xerror -nostdin -y \(input) \(encoder(isSeekable)) \(output)"
      .split(separator: " ").map(String.init)
  }

  private func encoder(_ isSeekable: Bool) -> String {
    switch format {
    case .mp4:
      // This mode of adaptive quantisation spends more on dark, flat areas.
      converting(to: bits == 8 ? "yuv420p" : "yuv420p10")
        + " -c:v libx264 -preset fast -crf \(rateFactor) -aq-mode 3 "
        + "-movflags \(isSeekable ? "+faststart" : "+frag_keyframe+empty_moov")"
    case .webm:
      converting(to: "yuva420p")
        + " -c:v libvpx-vp9 -crf \(rateFactor) -b:v 0 -cpu-used 4 -row-mt 1"
    case .gif:
      // A palette for each frame suits gradients, and ffmpeg need not hold every frame to find it.
      "-vf split[a][b];[a]palettegen=stats_mode=single:reserve_transparent=0[p];"
        + "[b][p]paletteuse=new=1:dither=bayer:bayer_scale=3 -loop 0"
    }
  }

  /// Left alone, ffmpeg converts with BT.601 and tags nothing, and players then assume BT.709.
  /// The frames keep sRGB's transfer function, so that is the one to tag them with.
  private func converting(to pixelFormat: String) -> String {
    "-vf scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,"
      + "format=\(pixelFormat),"
      + "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
  }
}
