import { defaultKeymap, history } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { defaultHighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap } from '@codemirror/view';

const view = new EditorView({
  extensions: [
    pythonLanguage,
    syntaxHighlighting(defaultHighlightStyle),
    indentUnit.of('    '),
    history(),
    keymap.of(defaultKeymap),
    EditorView.contentAttributes.of({ 'aria-label': 'Code' }),
    EditorView.theme({ '&': { height: '100%', fontSize: '16px' } }),
  ],
});
document.getElementById('root')!.append(view.dom);
