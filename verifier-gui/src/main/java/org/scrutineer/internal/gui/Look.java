package org.scrutineer.internal.gui;

import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.FlatSystemProperties;
import com.formdev.flatlaf.ui.FlatLabelUI;
import com.formdev.flatlaf.ui.FlatToolTipUI;
import java.awt.Font;
import javax.swing.JComponent;
import javax.swing.UIManager;
import javax.swing.plaf.ComponentUI;

/** FlatLaf, set up so that it shows no string as HTML, and unpacks and changes no file. */
public final class Look {
  static final int GAP = 8;

  private static final String NO_HTML = "html.disable";

  private Look() {}

  static void install() {
    System.setProperty(FlatSystemProperties.USE_NATIVE_LIBRARY, "false");
    System.setProperty(FlatSystemProperties.USE_WINDOW_DECORATIONS, "false");
    FlatLightLaf.setup();
    // Lists, tables, messages and the file chooser all draw their text with labels.
    UIManager.put("LabelUI", PlainLabel.class.getName());
    UIManager.put("ToolTipUI", PlainToolTip.class.getName());
    UIManager.put("FileChooser.readOnly", true);
    UIManager.put("Button.defaultButtonFollowsFocus", true);
    UIManager.put("Component.focusWidth", 1);
    UIManager.put("ComboBox.noActionOnKeyNavigation", true);
    UIManager.put("PasswordField.showRevealButton", true);
  }

  static Font bold(float scale) {
    Font usual = UIManager.getFont("Label.font");
    return usual.deriveFont(Font.BOLD, usual.getSize2D() * scale);
  }

  /**
   * Swing would render a name that starts with an html tag, and fetch the pictures that it names.
   */
  public static final class PlainLabel extends FlatLabelUI {
    private PlainLabel() {
      super(false);
    }

    public static ComponentUI createUI(JComponent label) {
      label.putClientProperty(NO_HTML, true);
      return new PlainLabel();
    }
  }

  /** The same for tool tips. */
  public static final class PlainToolTip extends FlatToolTipUI {
    public static ComponentUI createUI(JComponent tip) {
      tip.putClientProperty(NO_HTML, true);
      return new PlainToolTip();
    }
  }
}
