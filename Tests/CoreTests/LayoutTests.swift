import Glaze
import Glibc
import TestSupport
import Testing

struct LayoutTests {
  private func frames(_ ids: String..., @LayerBuilder of content: () -> [Layer]) throws -> [Rect?] {
    let frame = try Simulation(Scene(content: content), canvas: canvas).frame
    return ids.map { frame.placement(of: $0).map { $0.transform.apply(to: Rect(size: $0.size)) } }
  }

  private func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Rect {
    Rect(origin: Vector(x, y), size: Vector(width, height))
  }

  @Test func layersAreCentredAndFillWhatTheyDoNotFix() throws {
    let found = try frames("all", "band", "box") {
      Color.red.id("all")
      Color.red.frame(height: 60).id("band")
      Color.red.frame(width: 40, height: 20).offset(x: 10, y: -10).id("box")
    }
    #expect(found == [rect(0, 0, 640, 360), rect(0, 150, 640, 60), rect(310, 160, 40, 20)])
  }

  @Test func stackHugsItsLayers() throws {
    let found = try frames("stack", "a", "b") {
      VStack(spacing: 10) {
        Circle().frame(width: 40, height: 20).id("a")
        Circle().frame(width: 80, height: 30).id("b")
      }.id("stack")
    }
    #expect(found == [rect(280, 150, 80, 60), rect(300, 150, 40, 20), rect(280, 180, 80, 30)])
  }

  @Test func flexibleLayersShareWhatIsLeft() throws {
    let found = try frames("a", "b", "c") {
      HStack(spacing: 20) {
        Color.red.id("a")
        Color.red.frame(width: 100).id("b")
        Color.red.id("c")
      }
    }
    #expect(found == [rect(0, 0, 250, 360), rect(270, 0, 100, 360), rect(390, 0, 250, 360)])
  }

  @Test func alignmentPlacesLayersInTheirGroup() throws {
    let found = try frames("corner", "narrow", "wide") {
      Color.red.frame(width: 40, height: 20).id("corner").frame(alignment: .bottomTrailing)
      VStack(alignment: .topLeading, spacing: 10) {
        Color.red.frame(width: 40, height: 20).id("narrow")
        Color.red.frame(width: 80, height: 30).id("wide")
      }.frame(width: 200, height: 100)
    }
    #expect(found == [rect(600, 340, 40, 20), rect(220, 130, 40, 20), rect(220, 160, 80, 30)])
  }

  @Test func paddingIsKeptAroundALayerAndAddsUp() throws {
    let found = try frames("filling", "group", "fixed", "framed") {
      Color.red.id("filling").padding(10).padding(.leading, 5).padding([.top, .leading], 1)
      ZStack { Color.red.frame(width: 40, height: 20).padding(.trailing, 30).id("fixed") }.id(
        "group")
      Color.red.id("framed").padding().frame(width: 100, height: 100)
    }
    #expect(found[0] == rect(16, 11, 614, 339))
    #expect(found[1] == rect(285, 170, 70, 20) && found[2] == rect(285, 170, 40, 20))
    #expect(found[3] == rect(286, 146, 68, 68))
  }

  @Test func paddingPastTheRoomLeavesAnEmptyLayer() throws {
    let frame = try Simulation(Scene { Color.red.id("a").padding(1000) }, canvas: canvas).frame
    #expect(frame.placement(of: "a")?.size == .zero)
  }

  @Test func spacersShareTheSpareRoomAlongTheirStackOnly() throws {
    let found = try frames("stack", "a", "b") {
      HStack(spacing: 0) {
        Spacer()
        Color.red.frame(width: 20, height: 10).id("a")
        Spacer(minLength: 400)
        Color.red.frame(width: 20, height: 10).id("b")
        Spacer(minLength: 60)
      }.id("stack")
    }
    #expect(found == [rect(0, 175, 640, 10), rect(100, 175, 20, 10), rect(520, 175, 20, 10)])
  }

  @Test func spacersGiveWayToFlexibleLayers() throws {
    let found = try frames("a") {
      VStack(spacing: 0) {
        Spacer().frame(height: 25)
        Color.red.id("a")
        Spacer(minLength: 10).padding(.top, 5)
      }
    }
    #expect(found == [rect(0, 25, 640, 320)])
  }

  @Test func aMaskIsLaidOutInItsLayersFrameAndTakesNoRoom() throws {
    let found = try frames("stack", "filling", "fixed") {
      VStack(alignment: .leading) { Color.red.frame(width: 100, height: 50) }.id("stack")
        .mask {
          Color.red.padding(5).id("filling").mask {
            Color.red.frame(width: 300, height: 10).id("fixed")
          }
        }.offset(x: 10)
    }
    #expect(found[0] == rect(280, 155, 100, 50))
    #expect(found[1] == rect(285, 160, 90, 40) && found[2] == rect(180, 175, 300, 10))
  }

  @Test func aLayerIsStretchedBeforeItIsTurned() throws {
    let scene = Scene {
      Color.red.frame(width: 40, height: 20).scaleEffect(x: -3).rotationEffect(90).scaleEffect(2)
        .id("a")
    }
    let placement = try #require(Simulation(scene, canvas: canvas).frame.placement(of: "a"))
    // From the centre, the top left goes from (-20, -10) to (60, -10), (10, 60) and (20, 120).
    #expect((try #require(placement.transform.apply(to: .zero)) - Vector(340, 300)).length < 1e-9)
    #expect(placement.scale == 6)
  }

  @Test(
    arguments: [
      #""padding": "time""#, #""edgePadding": [0, "time", 0, 0]"#, #""spacer": "time""#,
      #""fit": true, "layers": [{"stroke": "time"}]"#,
    ] as [String])
  func aLayerMovesIfItsNeighbourCanPushIt(neighbour: String) throws {
    func moves(_ neighbour: String) throws -> Bool {
      let json = #"{"layers": [{"stack": "vertical", "layers": [{}, {\#(neighbour)}]}]}"#
      return try Simulation(Scene(json: json), canvas: canvas).frame.compiled.moves[1]
    }
    #expect(try moves(neighbour))
    #expect(try !moves(neighbour.replacing("time", with: "1")))
  }

  @Test func fittingLeavesRoomForShadows() throws {
    let found = try frames("a") {
      Circle().frame(width: 60, height: 60).shadow(radius: 10).scaledToFit().id("a")
    }
    #expect(found == [rect(230, 90, 180, 180)])
  }

  @Test func shapeWithItsOwnSizeKeepsItsProportions() throws {
    let found = try frames("a") {
      Tiles(columns: 4, rows: 2, size: 10, spacing: 0).frame(width: 200, height: 200).id("a")
    }
    #expect(found == [rect(220, 130, 200, 100)])
  }

  /// Each turn is projected flat before the next: about y with the right edge going away, then
  /// about x with the top going away.
  @Test func stackedRotationsFlattenInBetween() throws {
    let scene = Scene {
      Rectangle().frame(width: 200, height: 100).id("a")
        .rotation3DEffect(30, axis: (0, 1, 0)).rotation3DEffect(40 * Formula.pitch, axis: (1, 0, 0))
    }
    var simulation = try Simulation(scene, canvas: canvas)
    simulation.hold(pointer: nil, tilt: Tilt(roll: 0, pitch: 0.5))
    let first = Vector(100 * cos(.pi / 6), -50) / (1 + 100 * sin(.pi / 6) / 200)
    let second = Vector(first.x, first.y * cos(.pi / 9)) / (1 - first.y * sin(.pi / 9) / 200)
    let corner = try #require(
      simulation.frame.placement(of: "a")?.transform.apply(to: Vector(200, 0)))
    #expect((corner - canvas / 2 - second).length < 1e-9)
    #expect(simulation.usesTilt && !simulation.usesPointer && simulation.isStill)
  }
}
