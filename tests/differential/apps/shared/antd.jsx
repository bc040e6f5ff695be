import { setDefaultConfig, unstableSetRender } from "antd-mobile";
import enUS from "antd-mobile/es/locales/en-US";
import { createRoot } from "react-dom/client";

setDefaultConfig({ locale: enUS });

// antd-mobile's documented way to show its toasts and dialogs on React 19.
unstableSetRender((node, container) => {
  container.root ||= createRoot(container);
  container.root.render(node);
  return async () => setTimeout(() => container.root.unmount());
});
