package org.scrutineer.internal.format.swisspost;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** What a canton's auditor checks beside the chain of shuffles and decryptions. */
public final class AuditCheck {
  public static final Chapter CHAPTER = new Chapter("swisspost-audit.md");

  public static final Check SETUP_FILES =
      CHAPTER.add("SWP.SETUP.FILES", "The context has every file of the setup.");
  public static final Check SIGNED_CONFIGURATION =
      CHAPTER.add("SWP.SIGNATURE.CONFIGURATION", "The canton signed the configuration.");
  public static final Check SIGNED_SETUP_KEYS =
      CHAPTER.add("SWP.SIGNATURE.KEYS", "The setup component signed its public keys.");
  public static final Check SIGNED_NODE_KEYS =
      CHAPTER.add("SWP.SIGNATURE.NODE", "Each control component signed its own public keys.");
  public static final Check SIGNED_CARDS =
      CHAPTER.add("SWP.SIGNATURE.CARDS", "The setup component signed each card set.");
  public static final Check SIGNED_EVENT =
      CHAPTER.add("SWP.SIGNATURE.EVENT", "The setup component signed the election event.");
  public static final Check SETUP_GROUP =
      CHAPTER.add(
          "SWP.SETUP.GROUP", "Each file of the context names the group of the election event.");
  public static final Check SETUP_NODE =
      CHAPTER.add(
          "SWP.SETUP.NODE", "Each control component's key file is for the node in its name.");
  public static final Check SETUP_EVENT =
      CHAPTER.add("SWP.SETUP.EVENT", "Each file of the context names the same election event.");
  public static final Check SETUP_FOLDER =
      CHAPTER.add("SWP.SETUP.FOLDER", "Each card set lies in the folder of its own id.");
  public static final Check SETUP_SETS =
      CHAPTER.add(
          "SWP.SETUP.SETS", "The context holds exactly the card sets of the election event.");
  public static final Check SETUP_CARDS =
      CHAPTER.add(
          "SWP.SETUP.CARDS",
          "Each eligible voter has one card and one key, and no card occurs twice.");
  public static final Check SAME_CODE_KEYS =
      CHAPTER.add(
          "SWP.NODE.CODES",
          "The setup component lists the return code keys that the control components state.");
  public static final Check SAME_MIXING_KEYS =
      CHAPTER.add(
          "SWP.NODE.MIXING",
          "The setup component lists the mixing keys that the control components state.");
  public static final Check SAME_PROOFS =
      CHAPTER.add(
          "SWP.NODE.PROOFS",
          "The setup component lists the proofs that the control components give for their keys.");
  public static final Check KEY_CODES =
      CHAPTER.add(
          "SWP.KEY.CODES",
          "The return code key is the product of the four control components' keys.");
  public static final Check SETUP_OPTIONS =
      CHAPTER.add(
          "SWP.SETUP.OPTIONS",
          "The voting options are those of the configuration, and each prime stands for one of them.");
  public static final Check SETUP_VOTERS =
      CHAPTER.add(
          "SWP.SETUP.VOTERS", "The election event and the configuration have equally many voters.");
  public static final Check SETUP_BOUNDS =
      CHAPTER.add(
          "SWP.SETUP.BOUNDS", "The sizes of the election event are within the system's bounds.");
  public static final Check SEED =
      CHAPTER.add("SWP.SEED", "The group is the one that follows from the seed.");
  public static final Check PRIMES_LIST =
      CHAPTER.add(
          "SWP.PRIMES.LIST", "The small primes are the first 5,000 in the group, from 5 upwards.");
  public static final Check PRIMES_USED =
      CHAPTER.add(
          "SWP.PRIMES.USED",
          "The voting options use the first small primes, and no vote can overflow.");
  public static final Check KEY_PROOF =
      CHAPTER.add("SWP.KEY.PROOF", "Each party knows the secret of each of its keys.");
  public static final Check BOX_TABLE =
      CHAPTER.add(
          "SWP.BOX.TABLE",
          "Each ballot box has exactly the voting options that the configuration opens to it, in order.");
  public static final Check BOX_VOTERS =
      CHAPTER.add(
          "SWP.BOX.VOTERS",
          "Each authorization that has voters has one ballot box, for just so many.");
  public static final Check BOX_KIND =
      CHAPTER.add(
          "SWP.BOX.KIND",
          "Each ballot box has the domains of its authorization, and is a test box only if that is a test.");
  public static final Check SETUP_MAXIMA =
      CHAPTER.add("SWP.SETUP.MAXIMA", "The stated maxima are those of the ballot boxes.");
  public static final Check TALLY_FILES =
      CHAPTER.add(
          "SWP.TALLY.FILES",
          "The tally has the ten files of each ballot box, and one result file.");
  public static final Check SIGNED_VIEW =
      CHAPTER.add(
          "SWP.SIGNATURE.VIEW", "Each control component signed its list of confirmed votes.");
  public static final Check SIGNED_SHUFFLE =
      CHAPTER.add(
          "SWP.SIGNATURE.SHUFFLE", "Each control component signed its shuffle and decryption.");
  public static final Check SIGNED_TALLY =
      CHAPTER.add("SWP.SIGNATURE.TALLY", "The tally component signed its shuffle and decryption.");
  public static final Check SIGNED_VOTES =
      CHAPTER.add("SWP.SIGNATURE.VOTES", "The tally component signed the decoded votes.");
  public static final Check SIGNED_RESULT =
      CHAPTER.add("SWP.SIGNATURE.RESULT", "The tally component signed the result file.");
  public static final Check CLIENT_EXPONENTIATION =
      CHAPTER.add(
          "SWP.CLIENT.EXPONENTIATION",
          "Each confirmed vote was raised to the secret key of its card.");
  public static final Check CLIENT_EQUALITY =
      CHAPTER.add(
          "SWP.CLIENT.EQUALITY",
          "Each confirmed vote holds the options for which its return codes were asked.");
  public static final Check RESULT =
      CHAPTER.add(
          "SWP.RESULT",
          "The result file lists exactly the decoded votes, each in its counting circle.");

  private AuditCheck() {}
}
