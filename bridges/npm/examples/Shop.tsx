import { useAxBridge } from "axbridge/react-native";
import { WebView } from "react-native-webview";

export function Shop() {
  const { bridge, webViewProps } = useAxBridge({ allowedOrigins: ["https://shop.example"] }, { onLoad });

  async function onLoad() {
    const page = await bridge.snapshot();
    console.log(page.text);
    console.log((await bridge.click(page.find("button", "Checkout"))).text);
  }

  return <WebView {...webViewProps} source={{ uri: "https://shop.example/cart" }} />;
}
