(** Runs the definitions on logarithms, for FormalTieTest to compare with the Java. The integers are a
    module over themselves, so these are the very definitions that the theorems mention. *)
From Coq Require Import ZArith String Ascii.
From mathcomp Require Import ssrZ.
Require Import Equations TripWires Window Encodings.
Local Open Scope string_scope.
Local Open Scope seq_scope.
Local Open Scope ring_scope.

Notation V := [lmodType Z of Z^o].
Definition line : Type := string * seq (seq Z).

(** * Draws of 64 bits, by name and index. They are no valid proof, so nothing cancels. *)

Definition word (x : Z) : Z := Z.land x (Z.ones 64).
Definition stir (x : Z) : Z := word (Z.mul 0xbf58476d1ce4e5b9 (Z.lxor x (Z.shiftr x 31))).
Fixpoint seed (name : string) : Z :=
  if name is String c rest then word (Z.add (Z.of_N (N_of_ascii c)) (Z.mul 131 (seed rest))) else Z0.
Definition vec (name : string) (i : nat) : V := stir (stir (Z.add (stir (seed name)) (Z.of_nat i))).
Definition one (name : string) : V := vec name 0.
Definition mat (name : string) (j i : nat) : V := vec name (100 * j + i).

(** The order of P-256. A case that divides is run on that curve alone. *)
Definition q : Z := 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551.
Fixpoint euclid (fuel : nat) (a b x y : Z) : Z :=
  if (fuel, b) is (f.+1, Zpos _) then euclid f b (Z.modulo a b) y (x - Z.div a b * y) else x.
Definition inverse (a : Z) : Z := Z.modulo (euclid 400 q (Z.modulo a q) 0 1) q.
Definition reduced (l : line) : line := (l.1, map (map (Z.modulo^~ q)) l.2).

(** A case starts with its sizes. An equation has its left sides, its right sides, and both merged. *)
Definition case (name : string) (sizes : seq nat) : line := (append "case:" name, [:: map Z.of_nat sizes]).
Definition rows (id : string) (n : nat) (row : nat -> V * V) : line :=
  let all := mkseq row n in let both := merged n (vec "t") (nth (0, 0) all) in
  (id, [:: map fst all; map snd all; [:: both.1; both.2]]).
Definition single (id : string) (sides : V * V) : line := rows id 1 (fun=> sides).

(** The columns are all first components, and then all second ones. *)
Definition key (width c : nat) : V := if (c < width)%N then 1 else vec "y" (c - width).

Definition shuffle (n width : nat) : seq line :=
  let p := Bases n (one "G") (one "start") (vec "h") in
  let t := Commitment (vec "B") (one "Ap") (vec "Bp") (one "Cp") (one "Dp") in
  let k := Reply (one "k_A") (vec "k_B") (one "k_C") (one "k_D") (vec "k_E") in
  let u := vec "u" in let e := vec "e" in let v := one "v" in
  [:: case "shuffle" [:: n; width];
      single "TW.A" (TW_A p u e v t k); rows "TW.B" n (TW_B p v t k);
      single "TW.C" (TW_C p u v t k); single "TW.D" (TW_D p e v t k);
      rows "TW.F" (2 * width) (fun c =>
        TW_F p e v k (key width c) (mat "w" c) (mat "wp" c) (vec "Fp" c) (vec "k_F" (c %% width)))].

Definition consistent (n width : nat) : seq line :=
  let p := @Bases _ V n 1 0 (vec "h") in
  [:: case "consistent" [:: n; width];
      single "CCPOS.A" (CCPOS_A p (vec "u") (vec "e") (one "v") (one "Ap") (one "k_A") (vec "k_E"));
      rows "CCPOS.B" (2 * width) (fun c => CCPOS_B p (vec "e") (one "v") (key width c)
        (mat "w" c) (mat "wp" c) (vec "Fp" c) (vec "k_F" (c %% width)) (vec "k_E"))].

Definition decryption (n : nat) : seq line :=
  [:: case "decryption" [:: n];
      rows "DP.KEY" n (fun i => DP_KEY (V := V) 1 (one "y") (vec "b" i) (vec "k" i) (vec "s" i));
      rows "DP.PLAINTEXT" n (fun i =>
        DP_PLAINTEXT (vec "u" i) (vec "v" i) (vec "M" i) (vec "a" i) (vec "k" i) (vec "s" i))].

(** Here the two "sides" are the two commitments. *)
Definition compact (n L : nat) : seq line :=
  [:: case "compact" [:: n; L];
      rows "schnorr" n (fun i => let a := schnorr (one "g") (vec "u" i) (vec "c" i) (vec "r" i) in (a, a));
      rows "chaum_pedersen" n (fun i =>
        chaum_pedersen (one "g") (one "y") (vec "u" i) (vec "w" i) (vec "c" i) (vec "r" i))]
  ++ mkseq (fun j => rows "range_branch" n (fun i =>
        range_branch (V := V) 1 (one "y") (one "y") (vec "u" i) (vec "w" i) j (mat "c" j i) (mat "r" j i))) L.+1.

(** Each claim has a ciphertext of its own, and messages have another base than the key. *)
Definition ballot (n claims : nat) : seq line :=
  case "ballot" [:: n; claims]
  :: rows "nonzero" n (fun i => nonzero (V := V) 1 (one "y") (vec "u" i) (vec "w" i) (vec "A" i)
        (vec "c" i) (vec "r" i) (vec "s" i))
  :: mkseq (fun j => rows "range_branch" n (fun i => range_branch (V := V) 1 (one "y") (one "base")
        (mat "u" j i) (mat "w" j i) (3 * j) (mat "c" j i) (mat "r" j i))) claims.

(** The sides are commitments here too. *)
Definition client (n : nat) : seq line :=
  let power B Y i := exponentiation B (Y i) (vec "e" i) (vec "z" i) in
  let c i := equal_plaintexts (V := V) 1 (one "h") (vec "a" i) (vec "b" i) (one "w") (vec "u" i) (vec "v" i)
    (vec "e" i) (vec "z" i) (vec "z_1" i) in
  [:: case "client" [:: n];
      rows "exponentiation" n (fun i => let a := power (one "g") (vec "y") i in (a, a));
      rows "exponentiation" n (fun i => (power (mat "B" 0 i) (mat "Y" 0) i, power (mat "B" 1 i) (mat "Y" 1) i));
      rows "equal_plaintexts" n (fun i => (c i).1);
      rows "equal_plaintexts" n (fun i => ((c i).2, (c i).2))].

(** The parties 1, 3, 5, ... of [k] decrypt. The key has [kappa] parts. *)
Definition threshold (k lambda n kappa width : nat) : seq line :=
  let alpha := foldr Z.lcm 1 (mkseq (fun l => Z.of_nat l.+1) k) ^+ 2 in
  let c := nth 0 (mkseq (lagrange inverse alpha lambda (fun l => Z.of_nat l.*2.+1)) lambda) in
  let f j l := mat "f" (l * width + j) in let v := one "v" in
  case "threshold" [:: k; lambda; n; kappa; width] :: map reduced
  [:: rows "DEC.KEY" kappa (fun j => DEC_KEY (V := V) lambda c v 1 (vec "y" j) (mat "yp"^~ j) (mat "k"^~ j));
      rows "DEC.FACTORS" width (fun j => DEC_FACTORS lambda n c (vec "e") v (f j) (mat "w" j)
        (mat "Bp"^~ j) (mat "k"^~ (j %% kappa)%N));
      rows "DEC.PLAINTEXTS" (width * n) (fun cell => let j := (cell %/ n)%N in
        DEC_PLAINTEXTS lambda c (f j) (mat "w" (width + j)) (mat "m" j) (cell %% n))].

Definition across (n : nat) : seq line :=
  let first E X K s i := E (one "G") (one "H") (vec X i) (vec K i) (vec "c" i) (vec "Z" i) (vec s i) in
  [:: case "across" [:: n];
      rows "CGE.RANDOMNESS" n (fun i => CGE_RANDOMNESS (V := V) 1 (vec "u" i) (vec "W" i) (vec "c" i) (vec "s" i));
      rows "CGE.CIPHERTEXT" n (fun i =>
        CGE_CIPHERTEXT (V := V) 1 (one "pk") (vec "v" i) (vec "K" i) (vec "c" i) (vec "Z" i) (vec "s" i));
      rows "CGE.FIRST" n (first (@CGE_FIRST _ V) "X_a" "K_a" "s_a");
      rows "CGE.SECOND" n (first (@CGE_SECOND _ V) "X_b" "K_b" "s_b")].

Definition bulletproof (n rounds numbers : nat) : seq line :=
  case "bulletproof" [:: n; rounds; numbers] :: map reduced
  [:: rows "BP.POLYNOMIAL" n (fun i => BP_POLYNOMIAL rounds numbers (one "G") (one "H") (vec "y" i) (vec "z" i)
        (vec "x" i) (vec "tHat" i) (mat "V"^~ i) (vec "T1" i) (vec "T2" i) (vec "tau" i));
      rows "BP.INNER" n (fun i => BP_INNER rounds numbers (one "H") (one "U") (vec "g") (vec "h")
        (inverse (vec "y" i)) (vec "z" i) (vec "x" i) (vec "w" i) (vec "tHat" i) (mat "e"^~ i)
        (nth 0 (mkseq (fun j => inverse (mat "e" j i)) rounds)) (vec "A" i) (vec "S" i)
        (mat "L"^~ i) (mat "R"^~ i) (vec "mu" i) (vec "a" i) (vec "b" i))].

Notation H := (vec "ck" 0).
Notation Gs := (fun i => vec "ck" i.+1).

(** The folds by [fs], of which the first has the number [k], and then the last argument.
    Column 0 is gamma, and the others are the phis. *)
Fixpoint multi_exp (fs : seq nat) (k m n width : nat) (T c_B : nat -> V) (Cp : nat -> nat -> V) : seq line :=
  let M c : V := if c is 0%N then 0 else 1 in
  if fs is f :: later then
    let Ef c := mat "fold.E" (k * width.+1 + c) in let w := vec "fold.w" k in let b := vec "fold.b" k in
    [:: single "BG.F1" (BG_F1 f (mat "fold.D" k)); rows "BG.F2" width.+1 (fun c => BG_F2 f (T c) (Ef c));
        single "BG.F3" (BG_F3 H Gs f (mat "fold.D" k) w b (vec "fold.s" k))]
    ++ multi_exp later k.+1 (m %/ f) n width (fun c => fold_target f (M c) (Ef c) w b)
         (fold_commitments f w c_B) (fun c => fold_outputs n f w (Cp c))
  else
    let p c := MultiProof (one "F_0") (vec "D") (mat "E" c) (vec "a") (one "r") (one "b") (one "s") (one "tau") in
    let w := vec "w" 2 in
    [:: single "BG.M1" (BG_M1 m (p 0%N)); rows "BG.M2" width.+1 (fun c => BG_M2 m (T c) (p c));
        single "BG.M3" (BG_M3 H Gs m n c_B w (p 0%N)); single "BG.M4" (BG_M4 H Gs m w (p 0%N));
        rows "BG.M5" width.+1 (fun c => BG_M5 m n (push (1 : V) (vec "pk") c) (M c) (Cp c) w (p c))].

Definition bayer_groth (m n width : nat) (fs : seq nat) : seq line :=
  let P := product_rows Gs n (vec "c_A") (vec "c_B") (one "y") (one "z") in
  let zero := ZeroProof (one "A_0") (one "B_m") (vec "d") (vec "ap") (vec "bp") (one "rp") (one "sp") (one "tp") in
  let s := SingleProof (one "c_d") (one "c_delta") (one "c_Delta") (vec "at") (vec "bt") (one "rt") (one "st") in
  let wz := vec "w" 0 in let ws := vec "w" 1 in
  case "bayer_groth" [:: m, n, width & fs] ::
  (if m == 1%N then [::] else
   [:: single "BG.H1" (BG_H1 P (vec "B")); single "BG.H2" (BG_H2 m (vec "B") (one "c_b"));
       single "BG.Z1" (BG_Z1 m zero); single "BG.Z2" (BG_Z2 H Gs m n (zero_left Gs m n P) wz zero);
       single "BG.Z3" (BG_Z3 H Gs m n (zero_right m (vec "B") (one "u")) wz zero);
       single "BG.Z4" (BG_Z4 H Gs m n (one "v") wz zero)]) ++
  [:: single "BG.S1" (BG_S1 H Gs n (if m == 1%N then P 0%N else one "c_b") ws s);
      single "BG.S2" (BG_S2 H Gs n ws s); single "BG.S3" (BG_S3 s);
      single "BG.S4" (BG_S4 n (product_value m n (one "x") (one "y") (one "z")) ws s)]
  ++ multi_exp fs 0 m n width (fun c => batched_inputs m n (one "x") (mat "C" c)) (vec "c_B") (mat "Cp").

(** * What is no equation in a group *)

Definition numbers (s : seq nat) : seq Z := map Z.of_nat s.

(** On P-256 with 8 and 128 bits: a reply, and whether it is inside. *)
Definition windows : seq line :=
  [seq ("CGE.WINDOW", [:: [:: z; Z.b2z (CGE_WINDOW 8 128 119 z)]])
  | z <- [seq Z.add edge step | edge <- [:: Z.opp (Z.pow 2 200); Z0; Z.pow 2 136; Z.pow 2 255], step <- [:: -1; 0; 1]]].

Definition deltas : seq line :=
  [seq ("delta", [:: [:: nw.1; nw.2; Z.of_nat k]; let d := delta nw.1 nw.2 k in [:: d.1; d.2]])
  | nw <- [:: (Zpos 21, Zpos 1); (Zpos 30, Zpos 7); (Zpos 1000, Zpos 50); (Zpos 99999999, Zpos 12345)],
    k <- [:: 0; 1; 6; 20]%N].

(** Each string, and whether it is one byte tree: a few trees, cut, lengthened, and with each byte changed.
    The high bytes of a length stay 0, because [nat] is unary. *)
Definition byte_trees : seq line :=
  let trees := [:: Leaf [::] Empty; Node Empty Empty; Node (Leaf [:: 7; 0]%N (Node Empty Empty)) Empty] in
  let low s i := [|| i == 0%N, nth 0%N s i != 0%N | i == (size s).-1] in
  let near s := [:: s, rcons s 0%N & mkseq (take^~ s) (size s)]
    ++ [seq set_nth 0%N s i b | i <- filter (low s) (iota 0 (size s)), b <- [:: 0; 1; 2; 3]%N] in
  [seq ("tree", [:: [:: Z.b2z (decode 4 s)]; numbers s]) | s <- flatten (map (near \o encode 4) trees)].

(** For the value that the test also holds, all inputs of a toy hash of two bytes. *)
Definition hashes : seq line :=
  let toy s := [:: sumn s %% 256; size s %% 256]%N in
  let value := List (Atom (Bytes [:: 0; 1]) (Atom (Integer 0) (Atom (Integer 128) (Atom (Integer 256)
                 (Atom (Text [:: 195; 169]) (List End (List (Atom (Bytes [::]) End) End)))))))%N End in
  [seq ("hash", [:: Z.b2z z] :: map numbers (inputs toy z value)) | z <- [:: false; true]].

(** The theorems take these as given before each challenge is drawn, so its hash must cover them. *)
Definition fixed_before : seq (string * seq string) :=
  let statement := [:: "key"; "inputs"; "outputs"; "u"] in
  let factors := [:: "key"; "a"; "f"; "Delta"] in
  [:: ("TW.e", statement); ("TW.v", statement ++ [:: "B"; "Ap"; "Bp"; "Cp"; "Dp"; "Fp"]);
      ("CCPOS.e", statement); ("CCPOS.v", statement ++ [:: "Ap"; "Bp"]);
      ("DEC.e", factors); ("DEC.v", factors ++ [:: "yp"; "Bp"]);
      ("DP.k", [:: "y"; "u"; "v"; "M"; "a"; "b"]);
      ("schnorr.c", [:: "y"; "a"]); ("chaum_pedersen.c", [:: "y"; "u"; "w"; "a"; "b"]);
      ("range.c", [:: "y"; "u"; "w"; "a"; "b"]);
      ("exponentiation.e", [:: "g"; "y"; "B"; "Y"; "c_0"; "c_1"]);
      ("equal_plaintexts.e", [:: "h"; "a"; "b"; "w"; "u"; "v"; "c_0"; "c_1"; "c_2"]);
      ("BG.x", [:: "g"; "key"; "inputs"; "outputs"; "c_A"]); ("BG.y", [:: "c_B"]); ("BG.z", [:: "c_B"]);
      ("BG.u", [:: "c_A"; "c_b"; "B"]); ("BG.v", [:: "c_A"; "c_b"; "B"]);
      ("BG.zero.w", [:: "c_A"; "B"; "A_0"; "B_m"; "d"]);
      ("BG.single.w", [:: "c_b"; "c_d"; "c_delta"; "c_Delta"]);
      ("BG.fold.w", [:: "inputs"; "outputs"; "c_B"; "D"; "E"]);
      ("BG.multi.w", [:: "inputs"; "outputs"; "c_B"; "F_0"; "D"; "E"])].

Definition tie : seq line := flatten
  [:: shuffle 0 1; shuffle 1 1; shuffle 3 2; shuffle 40 1; consistent 1 1; consistent 4 3;
      decryption 1; decryption 20; compact 3 2; compact 17 1; ballot 3 3; client 1; client 9;
      across 1; across 3;
      threshold 1 1 1 1 1; threshold 3 2 3 2 4; threshold 9 5 2 1 1; bulletproof 1 1 1; bulletproof 2 3 1;
      bulletproof 1 2 2; bulletproof 1 3 4;
      bayer_groth 1 3 1 [::]; bayer_groth 2 2 2 [::]; bayer_groth 3 4 1 [::]; bayer_groth 4 3 1 [::];
      bayer_groth 4 2 2 [:: 2%N]; bayer_groth 6 2 1 [:: 3; 2]%N;
      windows; deltas; byte_trees; hashes;
      [seq (append "fixed:" (append c.1 (append ":" x)), [::]) | c <- fixed_before, x <- c.2]].
