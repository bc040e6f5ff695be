import AxBridgeKit

func watch(_ bridge: AxBridge) async throws {
    let observer = try await bridge.observe(.init(format: .text))
    print(observer.initialSnapshot.title)
    for await update in observer.updates {
        print(update.reset ? "new page" : "changes", update.text)
        print("whole page", update.snapshot.text ?? "")
    }
}
