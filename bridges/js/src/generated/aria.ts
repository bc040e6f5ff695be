// Generated from protocol/ by `make generate`. Do not edit.

export const roles = [
  "alert", "alertdialog", "application", "article", "banner", "blockquote", "button", "caption", "cell", "checkbox",
  "code", "columnheader", "combobox", "comment", "complementary", "contentinfo", "definition", "deletion", "dialog",
  "document", "emphasis", "feed", "figure", "form", "generic", "graphics-document", "graphics-object",
  "graphics-symbol", "grid", "gridcell", "group", "heading", "img", "insertion", "link", "list", "listbox",
  "listitem", "log", "main", "mark", "marquee", "math", "menu", "menubar", "menuitem", "menuitemcheckbox",
  "menuitemradio", "meter", "navigation", "none", "note", "option", "paragraph", "progressbar", "radio", "radiogroup",
  "region", "row", "rowgroup", "rowheader", "scrollbar", "search", "searchbox", "sectionfooter", "sectionheader",
  "separator", "slider", "spinbutton", "status", "strong", "subscript", "suggestion", "superscript", "switch", "tab",
  "table", "tablist", "tabpanel", "term", "textbox", "time", "timer", "toolbar", "tooltip", "tree", "treegrid",
  "treeitem",
];

export const namedInputTypes = [
  "color", "date", "datetime-local", "file", "month", "time", "week",
];

export const controlRoles = [
  "button", "checkbox", "combobox", "link", "listbox", "menuitem", "menuitemcheckbox", "menuitemradio", "option",
  "radio", "searchbox", "slider", "spinbutton", "switch", "tab", "textbox", "treeitem",
];

export const landmarkRoles = [
  "banner", "complementary", "contentinfo", "form", "main", "navigation", "region", "search",
];

export const noticeRoles = [
  "alert", "alertdialog", "dialog", "status",
];

export const groupingRoles = [
  "grid", "heading", "iframe", "menu", "menubar", "radiogroup", "tablist", "toolbar", "tree",
];

export const wrapperRoles = [
  "caption", "code", "definition", "emphasis", "generic", "group", "insertion", "mark", "none", "paragraph",
  "rowgroup", "sectionfooter", "sectionheader", "separator", "strong", "subscript", "superscript", "term", "time",
  "figure",
];

export const cellRoles = [
  "cell", "columnheader", "gridcell", "rowheader",
];

export const nameFromContentRoles = [
  "button", "cell", "checkbox", "columnheader", "gridcell", "heading", "link", "menuitem", "menuitemcheckbox",
  "menuitemradio", "option", "radio", "rowheader", "switch", "tab", "term", "tooltip", "treeitem",
];

export const opaqueRoles = [
  "alert", "alertdialog", "application", "article", "banner", "blockquote", "complementary", "contentinfo", "dialog",
  "document", "feed", "figure", "form", "grid", "group", "iframe", "img", "listbox", "log", "main", "marquee", "menu",
  "menubar", "navigation", "note", "radiogroup", "search", "separator", "status", "table", "tablist", "tabpanel",
  "timer", "toolbar", "tree", "treegrid",
];

export const checkableRoles = [
  "checkbox", "menuitemcheckbox", "menuitemradio", "option", "radio", "switch", "treeitem",
];

export const rangeRoles = [
  "meter", "progressbar", "scrollbar", "slider", "spinbutton",
];

export const textRoles = [
  "combobox", "searchbox", "textbox",
];

export const globalAttributes = [
  "atomic", "busy", "controls", "current", "describedby", "description", "details", "flowto", "keyshortcuts", "label",
  "labelledby", "live", "owns", "relevant", "roledescription",
];

export const flagStates = [
  "selected", "expanded", "disabled", "readonly", "required", "busy", "modal", "multiselectable",
];

export const payloadTags = [
  "base", "clipPath", "datalist", "defs", "desc", "filter", "head", "linearGradient", "link", "mask", "meta",
  "metadata", "noembed", "noframes", "noscript", "param", "pattern", "radialGradient", "script", "source", "style",
  "symbol", "template", "title", "track",
];

export const boilerplateRoles = [
  "banner", "complementary", "contentinfo", "navigation",
];

export const structureRoles = [
  "alert", "alertdialog", "banner", "complementary", "contentinfo", "dialog", "form", "grid", "log", "main",
  "navigation", "progressbar", "region", "search", "status", "table", "timer",
];

export const tooltipAttributes = [
  "data-tooltip", "data-tooltip-content", "data-tooltip-text", "data-tip", "data-title", "data-original-title",
  "data-bs-title", "data-bs-original-title", "data-tippy-content", "data-balloon", "data-hint", "tooltip",
  "mattooltip",
];

export const testIdAttributes = [
  "data-testid", "data-test-id", "data-test", "data-cy", "data-qa",
];

export const hintStopWords = [
  "active", "btn", "button", "clickable", "col", "container", "control", "default", "fa", "fab", "far", "fas",
  "field", "flex", "form", "glyphicon", "icon", "icons", "image", "img", "inner", "input", "is", "item", "large",
  "link", "material", "outlined", "primary", "secondary", "small", "solid", "svg", "text", "ui", "wrap", "wrapper",
];

export const roleSynonyms = {
  "image": "img",
  "presentation": "none",
  "directory": "list",
};

export const tagRoles = {
  "address": "group",
  "article": "article",
  "blockquote": "blockquote",
  "button": "button",
  "caption": "caption",
  "code": "code",
  "datalist": "listbox",
  "dd": "definition",
  "del": "deletion",
  "details": "group",
  "dfn": "term",
  "dialog": "dialog",
  "dir": "list",
  "dt": "term",
  "em": "emphasis",
  "fieldset": "group",
  "figure": "figure",
  "form": "form",
  "frame": "iframe",
  "h1": "heading",
  "h2": "heading",
  "h3": "heading",
  "h4": "heading",
  "h5": "heading",
  "h6": "heading",
  "hgroup": "group",
  "hr": "separator",
  "iframe": "iframe",
  "ins": "insertion",
  "main": "main",
  "mark": "mark",
  "math": "math",
  "menu": "list",
  "meter": "meter",
  "nav": "navigation",
  "ol": "list",
  "optgroup": "group",
  "option": "option",
  "output": "status",
  "p": "paragraph",
  "progress": "progressbar",
  "s": "deletion",
  "search": "search",
  "strong": "strong",
  "sub": "subscript",
  "sup": "superscript",
  "textarea": "textbox",
  "time": "time",
  "ul": "list",
};

export const inputRoles = {
  "button": "button",
  "checkbox": "checkbox",
  "file": "button",
  "image": "button",
  "number": "spinbutton",
  "radio": "radio",
  "range": "slider",
  "reset": "button",
  "search": "searchbox",
  "submit": "button",
};

export const wordStates = {
  "pressed": ["mixed"],
  "invalid": [],
  "current": ["page", "step", "location", "date", "time"],
  "haspopup": ["menu", "listbox", "tree", "grid", "dialog"],
  "live": ["polite", "assertive"],
  "sort": ["ascending", "descending", "other"],
  "orientation": ["horizontal", "vertical"],
};

export const glyphClass = /^(fa|bi|mdi|ico|icon|glyphicon)-(?!(xs|sm|md|lg|xl|fw|only|left|right|round|action|btn|button)($|-))/i;

export const errorClasses = /error|invalid|danger|warning|validation|(^|[\s_-])err($|[\s_-])/i;

export const errorWords = /is required|^required$|invalid|not valid|a valid|incorrect|too (short|long)|be (blank|empty)|not match|already (taken|in use)/i;

export const adWords = /(^|[\s_-])(ads?|adsbygoogle|adslot|adunit|advert(s|isement|ising)?|sponsored)($|[\s_-])/i;

export const boilerplateWords = /(^|\s)((site|page|global)[_-]?)?(footer|navbar|breadcrumbs?)($|\s)/i;
