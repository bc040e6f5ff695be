# Facts about ARIA and HTML that the runtime and the static extractor share.

sets:
  roles: [
    alert, alertdialog, application, article, banner, blockquote, button, caption, cell, checkbox, code, columnheader,
    combobox, comment, complementary, contentinfo, definition, deletion, dialog, document, emphasis, feed, figure,
    form, generic, graphics-document, graphics-object, graphics-symbol, grid, gridcell, group, heading, img,
    insertion, link, list, listbox, listitem, log, main, mark, marquee, math, menu, menubar, menuitem,
    menuitemcheckbox, menuitemradio, meter, navigation, none, note, option, paragraph, progressbar, radio, radiogroup,
    region, row, rowgroup, rowheader, scrollbar, search, searchbox, sectionfooter, sectionheader, separator, slider,
    spinbutton, status, strong, subscript, suggestion, superscript, switch, tab, table, tablist, tabpanel, term,
    textbox, time, timer, toolbar, tooltip, tree, treegrid, treeitem
  ]
  # Input types whose role doesn't tell what they take.
  namedInputTypes: [color, date, datetime-local, file, month, time, week]
  controlRoles: [
    button, checkbox, combobox, link, listbox, menuitem, menuitemcheckbox, menuitemradio, option, radio, searchbox,
    slider, spinbutton, switch, tab, textbox, treeitem
  ]
  landmarkRoles: [banner, complementary, contentinfo, form, main, navigation, region, search]
  # What speaks to the user out of turn.
  noticeRoles: [alert, alertdialog, dialog, status]
  # What interactive mode keeps round its controls.
  groupingRoles: [grid, heading, iframe, menu, menubar, radiogroup, tablist, toolbar, tree]
  # What compact mode leaves out unless it has a name.
  wrapperRoles: [
    caption, code, definition, emphasis, generic, group, insertion, mark, none, paragraph, rowgroup, sectionfooter,
    sectionheader, separator, strong, subscript, superscript, term, time, figure
  ]
  cellRoles: [cell, columnheader, gridcell, rowheader]
  nameFromContentRoles: [
    button, cell, checkbox, columnheader, gridcell, heading, link, menuitem, menuitemcheckbox, menuitemradio, option,
    radio, rowheader, switch, tab, term, tooltip, treeitem
  ]
  # Containers whose content is no part of an ancestor's name.
  opaqueRoles: [
    alert, alertdialog, application, article, banner, blockquote, complementary, contentinfo, dialog, document, feed,
    figure, form, grid, group, iframe, img, listbox, log, main, marquee, menu, menubar, navigation, note, radiogroup,
    search, separator, status, table, tablist, tabpanel, timer, toolbar, tree, treegrid
  ]
  checkableRoles: [checkbox, menuitemcheckbox, menuitemradio, option, radio, switch, treeitem]
  rangeRoles: [meter, progressbar, scrollbar, slider, spinbutton]
  textRoles: [combobox, searchbox, textbox]
  # The global ARIA attributes, without their aria-.
  globalAttributes: [
    atomic, busy, controls, current, describedby, description, details, flowto, keyshortcuts, label, labelledby, live,
    owns, relevant, roledescription
  ]
  # States that are true or absent.
  flagStates: [selected, expanded, disabled, readonly, required, busy, modal, multiselectable]
  # Elements that never render.
  payloadTags: [
    base, clipPath, datalist, defs, desc, filter, head, linearGradient, link, mask, meta, metadata, noembed, noframes,
    noscript, param, pattern, radialGradient, script, source, style, symbol, template, title, track
  ]
  boilerplateRoles: [banner, complementary, contentinfo, navigation]
  # What stays inside a clickable even when the clickable's hint has its words.
  structureRoles: [
    alert, alertdialog, banner, complementary, contentinfo, dialog, form, grid, log, main, navigation, progressbar,
    region, search, status, table, timer
  ]
  # Where tooltip libraries keep their text.
  tooltipAttributes: [
    data-tooltip, data-tooltip-content, data-tooltip-text, data-tip, data-title, data-original-title, data-bs-title,
    data-bs-original-title, data-tippy-content, data-balloon, data-hint, tooltip, mattooltip
  ]
  testIdAttributes: [data-testid, data-test-id, data-test, data-cy, data-qa]
  # Words of ids and classes that tell nothing about a control.
  hintStopWords: [
    active, btn, button, clickable, col, container, control, default, fa, fab, far, fas, field, flex, form, glyphicon,
    icon, icons, image, img, inner, input, is, item, large, link, material, outlined, primary, secondary, small,
    solid, svg, text, ui, wrap, wrapper
  ]

maps:
  # Other names of roles.
  roleSynonyms:
    image: img
    presentation: none
    directory: list
  # The roles that a tag has by itself (HTML-AAM).
  tagRoles:
    address: group
    article: article
    blockquote: blockquote
    button: button
    caption: caption
    code: code
    datalist: listbox
    dd: definition
    del: deletion
    details: group
    dfn: term
    dialog: dialog
    dir: list
    dt: term
    em: emphasis
    fieldset: group
    figure: figure
    form: form
    frame: iframe
    h1: heading
    h2: heading
    h3: heading
    h4: heading
    h5: heading
    h6: heading
    hgroup: group
    hr: separator
    iframe: iframe
    ins: insertion
    main: main
    mark: mark
    math: math
    menu: list
    meter: meter
    nav: navigation
    ol: list
    optgroup: group
    option: option
    output: status
    p: paragraph
    progress: progressbar
    s: deletion
    search: search
    strong: strong
    sub: subscript
    sup: superscript
    textarea: textbox
    time: time
    ul: list
  # The role of an input, by its type. Other types are text boxes.
  inputRoles:
    button: button
    checkbox: checkbox
    file: button
    image: button
    number: spinbutton
    radio: radio
    range: slider
    reset: button
    search: searchbox
    submit: button
  # States that may be one of these words in place of true.
  wordStates:
    pressed: [mixed]
    invalid: []
    current: [page, step, location, date, time]
    haspopup: [menu, listbox, tree, grid, dialog]
    live: [polite, assertive]
    sort: [ascending, descending, other]
    orientation: [horizontal, vertical]

# Regular expressions that JavaScript and Python read alike. They ignore case.
patterns:
  # A class that names an icon's picture, and not its size or place.
  glyphClass: '^(fa|bi|mdi|ico|icon|glyphicon)-(?!(xs|sm|md|lg|xl|fw|only|left|right|round|action|btn|button)($|-))'
  errorClasses: 'error|invalid|danger|warning|validation|(^|[\s_-])err($|[\s_-])'
  errorWords: 'is required|^required$|invalid|not valid|a valid|incorrect|too (short|long)|be (blank|empty)|not match|already (taken|in use)'
  adWords: '(^|[\s_-])(ads?|adsbygoogle|adslot|adunit|advert(s|isement|ising)?|sponsored)($|[\s_-])'
  boilerplateWords: '(^|\s)((site|page|global)[_-]?)?(footer|navbar|breadcrumbs?)($|\s)'
