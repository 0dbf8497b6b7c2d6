package org.scrutineer.internal.gui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.FlowLayout;
import java.awt.KeyboardFocusManager;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;
import org.scrutineer.Options;
import org.scrutineer.report.Need;
import org.scrutineer.report.Step;

/** All that the user gives: the files, what opens them, and the published values. */
final class Form {
  private static final List<String> PINS =
      List.of("electionId", "ballotCount", "publicKey", "inputList");

  /** A value that the library refuses, and the field that holds it. */
  static final class Slip extends Exception {
    private static final long serialVersionUID = 1L;

    final JComponent field;

    Slip(JComponent field, IllegalArgumentException cause) {
      super(field.getAccessibleContext().getAccessibleName() + ": " + cause.getMessage(), cause);
      this.field = field;
    }
  }

  private final Texts texts;
  private final Session session;
  private final Column column = new Column();
  private final PathList election;
  private final PathList certificates;
  private final PathList published;
  private final JPasswordField password = new JPasswordField(1);
  private final JLabel passwordLabel;
  private final JPanel passwordRow = new JPanel(new BorderLayout(UIScale.scale(Look.GAP), 0));
  private final Map<String, JTextField> pins = new LinkedHashMap<>();
  private final JTextArea morePins = new JTextArea(3, 0);
  private final Map<Step, JCheckBox> steps = new EnumMap<>(Step.class);

  Form(Texts texts, Dialogs dialogs, Session session) {
    this.texts = texts;
    this.session = session;
    election = new PathList(PathList.Use.ELECTION, texts, dialogs, this::filesChanged);
    certificates = new PathList(PathList.Use.CERTIFICATES, texts, dialogs, session::pinsChanged);
    published = new PathList(PathList.Use.PUBLISHED, texts, dialogs, session::pinsChanged);
    passwordLabel = texts.label("password", password);
    passwordRow.add(watched(password), BorderLayout.CENTER);
    passwordRow.add(texts.button("unlock", this::unlock), BorderLayout.EAST);
    password.addActionListener(event -> unlock());

    column.addHeading(texts.label("heading.files", election.component()));
    column.add(election.component());
    column.add(passwordLabel, passwordRow);
    column.add(certificates.component());
    column.addHeading(texts.label("heading.published", published.component()));
    column.add(texts.label("published.hint", published.component()));
    addPins();
    column.add(published.component());
    addSteps();
  }

  private void addPins() {
    for (String name : PINS) {
      JTextField field = watched(new JTextField(1));
      pins.put(name, field);
      column.add(texts.label("pin." + name, field), field);
    }
    // Tab would otherwise be typed, and trap the keyboard here.
    morePins.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    morePins.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    column.add(texts.label("pins", morePins));
    column.add(new JScrollPane(watched(morePins)));
  }

  private void addSteps() {
    var row = new JPanel(new FlowLayout(FlowLayout.LEADING, 0, 0));
    for (Step step : List.of(Step.SHUFFLE, Step.DECRYPTION, Step.TALLY)) {
      var box = new JCheckBox();
      texts.follow(
          () -> {
            box.setText(texts.language().word(step));
            box.getAccessibleContext()
                .setAccessibleName(texts.say("required") + " " + box.getText());
          });
      box.addItemListener(event -> session.pinsChanged());
      steps.put(step, box);
      row.add(box);
    }
    column.add(texts.label("required", row));
    column.add(row);
  }

  private <T extends JTextComponent> T watched(T field) {
    field
        .getDocument()
        .addDocumentListener(
            new DocumentListener() {
              @Override
              public void insertUpdate(DocumentEvent event) {
                session.pinsChanged();
              }

              @Override
              public void removeUpdate(DocumentEvent event) {
                session.pinsChanged();
              }

              @Override
              public void changedUpdate(DocumentEvent event) {
                session.pinsChanged();
              }
            });
    return field;
  }

  /** These two fields are about to be hidden, and nothing unseen may bear on a verdict. */
  private void filesChanged() {
    password.setText("");
    certificates.reset();
    session.filesChanged(election.paths());
  }

  JComponent component() {
    return column.panel();
  }

  PathList election() {
    return election;
  }

  void showNeeds() {
    passwordLabel.setVisible(session.needs(Need.PASSWORD));
    passwordRow.setVisible(session.needs(Need.PASSWORD));
    certificates.component().setVisible(session.needs(Need.CERTIFICATES));
  }

  private void unlock() {
    session.read(election.paths(), withPassword());
  }

  private Options withPassword() {
    char[] secret = password.getPassword();
    Options options =
        secret.length == 0 ? Options.defaults() : Options.defaults().withPassword(secret);
    Arrays.fill(secret, '\0');
    return options;
  }

  Session.Question question() throws Slip {
    Options options = withPassword();
    for (Map.Entry<String, JTextField> pin : pins.entrySet()) {
      options =
          with(
              options,
              pin.getValue(),
              (earlier, text) -> earlier.withExpected(pin.getKey(), text.strip()));
    }
    options = with(options, morePins, Options::withExpectedLines);
    for (Path file : published.paths()) {
      options = options.withPublished(file);
    }
    for (Path source : certificates.paths()) {
      options = options.withTrust(source);
    }
    for (Map.Entry<Step, JCheckBox> step : steps.entrySet()) {
      options = step.getValue().isSelected() ? options.withRequired(step.getKey()) : options;
    }

    return new Session.Question(
        election.paths(),
        options,
        Stream.concat(published.paths().stream(), certificates.paths().stream()).toList());
  }

  private static Options with(
      Options options, JTextComponent field, BiFunction<Options, String, Options> method)
      throws Slip {
    try {
      return field.getText().isBlank() ? options : method.apply(options, field.getText());
    } catch (IllegalArgumentException e) {
      throw new Slip(field, e);
    }
  }
}
