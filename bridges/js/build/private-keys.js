// Marks the keys that never leave the page, so that esbuild may shorten them: the members of every class, and of
// every interface tagged @private. The type checker tells `item.style` from the DOM's `style`; a name alone can't.
import ts from "typescript";

export const PRIVATE_KEY = /_$/;

function privateMembers(file) {
  const isPrivate = (node) =>
    ts.isClassDeclaration(node) || (ts.isInterfaceDeclaration(node) && ts.getJSDocPrivateTag(node));
  return file.statements.filter(isPrivate).flatMap((type) =>
    type.members
      .flatMap((member) =>
        ts.isConstructorDeclaration(member) ? member.parameters.filter((p) => p.modifiers) : member,
      )
      // By place, so that all types share the shortest names.
      .map(({ name }, place) => ({ name, key: `key${place}_` })),
  );
}

/** Gives each source file's text, by path, with every private key renamed to end in `_`. */
export function markPrivateKeys(configPath) {
  const config = ts.getParsedCommandLineOfConfigFile(configPath, {}, ts.sys);
  let marked;
  const service = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => config.options,
    getScriptFileNames: () => config.fileNames,
    getScriptVersion: (path) => String(marked?.has(path) ?? false),
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(marked?.get(path) ?? ts.sys.readFile(path)),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });
  const edits = new Map(config.fileNames.map((path) => [path, new Map()]));
  for (const path of config.fileNames)
    for (const { name, key } of privateMembers(service.getProgram().getSourceFile(path))) {
      const uses = service.findRenameLocations(path, name.getStart(), false, false, {
        providePrefixAndSuffixTextForRename: true,
      });
      for (const { fileName, textSpan, prefixText = "", suffixText = "" } of uses)
        edits.get(fileName).set(textSpan.start, [textSpan.length, `${prefixText}${key}${suffixText}`]);
    }
  const apply = (text, [start, [length, marked]]) => text.slice(0, start) + marked + text.slice(start + length);
  const lastFirst = (list) => [...list].sort((a, b) => b[0] - a[0]);
  marked = new Map([...edits].map(([path, list]) => [path, lastFirst(list).reduce(apply, ts.sys.readFile(path))]));
  // A key that was missed, as in an object literal with no stated type, now fails the type check.
  const faults = config.fileNames.flatMap((path) => service.getSemanticDiagnostics(path));
  if (faults.length) throw new Error(ts.formatDiagnostics(faults, ts.createCompilerHost({})));
  return marked;
}
