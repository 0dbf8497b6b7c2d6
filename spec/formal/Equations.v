(** Every verification equation, as the pair of its two sides, under the id of its check.
    The group is a module over the scalars and is written additively: [a *: g] is g to the power a.
    An equation between ciphertexts is stated for a module [W] with key [K]. That can be one
    component, or the pairs (a, b) with K = (g, y). A "p" in a name is the mark prime. *)
Require Export Sums.
Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

Definition holds (T : Type) (sides : T * T) : Prop := sides.1 = sides.2.

Section Equations.
Variables (R : ringType) (V W : lmodType R).

(** The one equation that a batch with weights [t] tests in place of [n]. *)
Definition merged (n : nat) (t : nat -> R) (row : nat -> V * V) : V * V :=
  (dot n t (fun i => (row i).1), dot n t (fun i => (row i).2)).

(** * Terelius-Wikstrom: shuffle.md *)

(** [G] is the base of commitments, and [start] that of the chain. *)
Record bases := Bases { N : nat; G : V; start : V; h : nat -> V }.
Record commitment := Commitment { B : nat -> V; Ap : V; Bp : nat -> V; Cp : V; Dp : V }.
Record reply := Reply { k_A : R; k_B : nat -> R; k_C : R; k_D : R; k_E : nat -> R }.

Section Shuffle.
Variables (p : bases) (u : nat -> V) (e : nat -> R) (v : R).

Definition CCPOS_A (Ap : V) (k_A : R) (k_E : nat -> R) : V * V :=
  (v *: dot (N p) e u + Ap, k_A *: G p + dot (N p) k_E (h p)).
Definition CCPOS_B (K : W) (w wp : nat -> W) (Bp : W) (k_B : R) (k_E : nat -> R) : W * W :=
  (v *: dot (N p) e w + Bp, - k_B *: K + dot (N p) k_E wp).

Variables (t : commitment) (k : reply).
Definition chain : nat -> V := push (start p) (B t).

Definition TW_A : V * V := CCPOS_A (Ap t) (k_A k) (k_E k).
Definition TW_B (i : nat) : V * V := (v *: B t i + Bp t i, k_B k i *: G p + k_E k i *: chain i).
Definition TW_C : V * V := (v *: (sum (N p) u - sum (N p) (h p)) + Cp t, k_C k *: G p).
Definition TW_D : V * V := (v *: (chain (N p) - prod (N p) e *: start p) + Dp t, k_D k *: G p).
Definition TW_F (K : W) (w wp : nat -> W) (Fp : W) (k_F : R) : W * W :=
  CCPOS_B K w wp Fp k_F (k_E k).
End Shuffle.

(** * Proofs of one decryption: ivxv.md *)

Definition DP_KEY (g y b : V) (k s : R) : V * V := (s *: g, b + k *: y).
Definition DP_PLAINTEXT (u v M a : V) (k s : R) : V * V := (s *: u, a + k *: (v - M)).

(** * Compact proofs: egk.md, swisspost.md and belenios.md. These give the commitments that are hashed. *)

Definition schnorr (g y : V) (c r : R) : V := r *: g + c *: y.
Definition chaum_pedersen (g y u w : V) (c r : R) : V * V := (schnorr g y c r, schnorr u w c r).
Definition range_branch (g K base alpha beta : V) (m : nat) (c r : R) : V * V :=
  chaum_pedersen g alpha K (beta - m%:R *: base) c r.
Definition nonzero (g y alpha beta A : V) (c r s : R) : V * V :=
  (r *: alpha + s *: g, r *: beta + s *: y + c *: A).

(** * The voting client's proofs: swisspost-audit.md. These too give the commitments. *)

Definition exponentiation (B Y : V) (e z : R) : V := z *: B - e *: Y.
Definition equal_plaintexts (g h a b w u v : V) (e z_0 z_1 : R) : V * V * V :=
  (exponentiation g a e z_0, exponentiation g u e z_1, z_0 *: h - z_1 *: w - e *: (b - v)).

(** * Threshold decryption: threshold-decryption.md. Share [l] of [lambda] is of party [z l]. *)

Definition lagrange (inv : R -> R) (alpha : R) (lambda : nat) (z : nat -> R) (l : nat) : R :=
  alpha * prod lambda (fun j => if j == l then 1 else z j * inv (z j - z l)).

Section Threshold.
Variables (lambda n : nat) (c e : nat -> R) (v : R) (f : nat -> nat -> V).
Definition DEC_KEY (g y : V) (yp : nat -> V) (k : nat -> R) : V * V :=
  (- v *: y + dot lambda c yp, inner lambda c k *: g).
Definition DEC_FACTORS (a Bp : nat -> V) (k : nat -> R) : V * V :=
  (v *: dot lambda c (fun l => dot n e (f l)) + dot lambda c Bp, inner lambda c k *: dot n e a).
Definition DEC_PLAINTEXTS (b m : nat -> V) (i : nat) : V * V :=
  (m i, b i + dot lambda c (f^~ i)).
End Threshold.

(** * Equality across groups: cross-group-equality.md. The window is in Window.v. *)

Definition CGE_RANDOMNESS (g u Wc : V) (c s : R) : V * V := (s *: g, Wc + c *: u).
Definition CGE_CIPHERTEXT (g pk v K : V) (c Z s : R) : V * V := (Z *: g + s *: pk, K + c *: v).
Definition CGE_FIRST (G H X_a K_a : V) (c Z s_a : R) : V * V := (Z *: G + s_a *: H, K_a + c *: X_a).
Definition CGE_SECOND (G H X_b K_b : V) (c Z s_b : R) : V * V := (Z *: G + s_b *: H, K_b + c *: X_b).

(** * Bulletproofs: bulletproof.md. [yi] and [ei] are the inverses of [y] and [e]. *)

Section Bulletproof.
Variables (rounds numbers : nat) (G H U : V) (g h : nat -> V) (y yi z x w tHat : R) (e ei : nat -> R).
Let n := (2 ^ rounds)%N.
Let bits := (n %/ numbers)%N.

Definition BP_POLYNOMIAL (X : nat -> V) (T1 T2 : V) (tau : R) : V * V :=
  let delta := (z - z ^+ 2) * sum n (fun i => y ^+ i)
                 - sum numbers (fun k => z ^+ k.+3) * (2%:R ^+ bits - 1) in
  ((tHat - delta) *: G + tau *: H, dot numbers (fun k => z ^+ k.+2) X + x *: T1 + x ^+ 2 *: T2).

Definition folded (i : nat) : R :=
  prod rounds (fun j => if odd (i %/ 2 ^ (rounds - j.+1)) then e j else ei j).

Definition BP_INNER (A S : V) (L Rr : nat -> V) (mu a b : R) : V * V :=
  (A + x *: S - mu *: H
     + sum n (fun i => - z *: g i + (z + z ^+ (i %/ bits).+2 * 2%:R ^+ (i %% bits) * yi ^+ i) *: h i)
     + sum rounds (fun j => e j ^+ 2 *: L j + ei j ^+ 2 *: Rr j),
   (w * (a * b - tHat)) *: U
     + sum n (fun i => (a * folded i) *: g i + (b * folded (n - i.+1) * yi ^+ i) *: h i)).
End Bulletproof.
End Equations.

(** The product of [x i] to the power [w ^ i]. *)
Definition at_point (R : ringType) (V : lmodType R) (n : nat) (w : R) (x : nat -> V) : V :=
  dot n (fun i => w ^+ i) x.

(** * Bayer-Groth: bayer-groth.md. The list has [m] rows of [n]. *)

Section BayerGroth.
Variables (R : ringType) (V W : lmodType R) (H : V) (Gs : nat -> V) (m n : nat).

Definition com (size : nat) (a : nat -> R) (r : R) : V := r *: H + dot size a Gs.
Definition com_all (a : R) : V := a *: sum n Gs.
Definition star (v : R) (a b : nat -> R) : R := sum n (fun j => a j * b j * v ^+ j.+1).

Record zero_proof := ZeroProof {
  A_0 : V; B_m : V; d : nat -> V; ap : nat -> R; bp : nat -> R; rp : R; sp : R; tp : R }.

Section Zero.
Variables (U Vs : nat -> V) (v w : R) (p : zero_proof).
Definition BG_Z1 : V * V := (d p m.+1, 0).
Definition BG_Z2 : V * V := (at_point m.+1 w (push (A_0 p) U), com n (ap p) (rp p)).
Definition BG_Z3 : V * V :=
  (at_point m.+1 w (push (B_m p) (fun i => Vs (m - i.+1))), com n (bp p) (sp p)).
Definition BG_Z4 : V * V :=
  (at_point (m + m).+1 w (d p), com 1 (fun=> star v (ap p) (bp p)) (tp p)).
End Zero.

Section Hadamard.
Variables (P Bs : nat -> V) (c_b : V) (u : R).
Definition BG_H1 : V * V := (Bs 0%N, P 0%N).
Definition BG_H2 : V * V := (Bs m.-1, c_b).

(** The statement that it hands to the zero argument. *)
Definition zero_left (i : nat) : V := if (i < m.-1)%N then P i.+1 else com_all (-1).
Definition zero_right (i : nat) : V :=
  if (i < m.-1)%N then u ^+ i.+1 *: Bs i else dot m.-1 (fun k => u ^+ k.+1) (fun k => Bs k.+1).
End Hadamard.

Record single_proof := SingleProof {
  c_d : V; c_delta : V; c_Delta : V; a_t : nat -> R; b_t : nat -> R; r_t : R; s_t : R }.

Section Single.
Variables (c : V) (beta w : R) (p : single_proof).
Definition BG_S1 : V * V := (w *: c + c_d p, com n (a_t p) (r_t p)).
Definition BG_S2 : V * V :=
  (w *: c_Delta p + c_delta p, com n.-1 (fun i => w * b_t p i.+1 - b_t p i * a_t p i.+1) (s_t p)).
Definition BG_S3 : R * R := (b_t p 0%N, a_t p 0%N).
Definition BG_S4 : R * R := (b_t p n.-1, w * beta).
End Single.

Record multi_proof := MultiProof {
  F_0 : V; D : nat -> V; E : nat -> W; a_m : nat -> R; r_m : R; b_m : R; s_m : R; tau : R }.

(** [K] is the key, and [M] encrypts g with no randomness. *)
Section Multi.
Variables (K M T : W) (outputs : nat -> W) (c_B : nat -> V) (w : R) (p : multi_proof).
Definition BG_M1 : V * V := (D p m, 0).
Definition BG_M2 : W * W := (E p m, T).
Definition BG_M3 : V * V := (at_point m.+1 w (push (F_0 p) c_B), com n (a_m p) (r_m p)).
Definition BG_M4 : V * V := (at_point (m + m) w (D p), com 1 (fun=> b_m p) (s_m p)).
Definition BG_M5 : W * W :=
  (at_point (m + m) w (E p),
   tau p *: K + b_m p *: M
     + dot m (fun i => w ^+ (m - i.+1)) (fun i => dot n (a_m p) (fun j => outputs (i * n + j)))).
End Multi.

(** A fold by [f] has [2f - 1] of [Df] and [Ef]. The last three are the statement that it leaves. *)
Section Fold.
Variables (f : nat) (M T : W) (Df : nat -> V) (Ef : nat -> W) (w b s : R).
Definition BG_F1 : V * V := (Df f.-1, 0).
Definition BG_F2 : W * W := (Ef f.-1, T).
Definition BG_F3 : V * V := (at_point (f + f).-1 w Df, com 1 (fun=> b) s).

Definition fold_target : W := - b *: M + at_point (f + f).-1 w Ef.
Definition fold_commitments (c_B : nat -> V) (i : nat) : V := at_point f w (fun j => c_B (f * i + j)%N).
Definition fold_outputs (outputs : nat -> W) (k : nat) : W :=
  dot f (fun j => w ^+ (f - j.+1)) (fun j => outputs ((f * (k %/ n) + j) * n + k %% n)%N).
End Fold.

(** The statements that the shuffle hands to the product and the multi-exponentiation argument. *)
Definition product_rows (c_A c_B : nat -> V) (y z : R) (i : nat) : V :=
  y *: c_A i + c_B i + com_all (- z).
Definition product_value (x y z : R) : R := prod (m * n) (fun i => y * i%:R + x ^+ i - z).
Definition batched_inputs (x : R) (inputs : nat -> W) : W := at_point (m * n) x inputs.
End BayerGroth.
