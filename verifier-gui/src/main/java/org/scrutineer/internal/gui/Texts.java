package org.scrutineer.internal.gui;

import java.util.ArrayList;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.render.Language;

/** The window's sentences, in a language that can change while it is open. */
final class Texts {
  private static final Sentence.Book BOOK = Sentence.Book.beside(Texts.class);

  private final List<Runnable> followers = new ArrayList<>();
  private Language language;

  Texts(Language language) {
    this.language = language;
  }

  Language language() {
    return language;
  }

  void switchTo(Language other) {
    language = other;
    followers.forEach(Runnable::run);
  }

  String say(String key, Object... arguments) {
    return BOOK.say(key, arguments).in(language.locale());
  }

  /** Runs now, and again at each change of language. */
  void follow(Runnable follower) {
    followers.add(follower);
    follower.run();
  }

  JButton button(String key, Runnable action) {
    var button = new JButton();
    follow(() -> button.setText(say(key)));
    button.addActionListener(event -> action.run());
    return button;
  }

  /** A screen reader takes the label for the control's name. */
  JLabel label(String key, JComponent control) {
    var label = new JLabel();
    follow(() -> label.setText(say(key)));
    label.setLabelFor(control);
    return label;
  }

  /** For a control with no label, or one whose text says too little out of its place. */
  <T extends JComponent> T named(String key, T control) {
    follow(() -> control.getAccessibleContext().setAccessibleName(say(key)));
    return control;
  }
}
