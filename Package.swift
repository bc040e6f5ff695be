// swift-tools-version:6.0
import PackageDescription

// The module is not named AxBridge: a type that shares its module's name breaks generated module interfaces.
var targets: [Target] = [.target(name: "AxBridgeKit", path: "bridges/ios/Sources/AxBridgeKit")]
var tested: [Target.Dependency] = ["AxBridgeKit"]

// Only the tests use WebKitGTK, and SwiftPM never builds the tests of a dependency.
#if os(Linux)
    targets.append(
        .systemLibrary(name: "CWebKitGTK", path: "bridges/ios/Tests/CWebKitGTK", pkgConfig: "webkit2gtk-4.1"))
    tested.append("CWebKitGTK")
#endif

let package = Package(
    name: "AxBridge",
    platforms: [.iOS(.v15), .macOS(.v12)],
    products: [.library(name: "AxBridge", targets: ["AxBridgeKit"])],
    targets: targets + [
        .testTarget(name: "AxBridgeKitTests", dependencies: tested, path: "bridges/ios/Tests/AxBridgeKitTests")
    ]
)
