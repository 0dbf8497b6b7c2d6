(** The Bayer-Groth argument: honest provers for its four parts, and for the whole shuffle. *)
Require Import Equations.
Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

Section Polynomials.
Variables (R : comRingType) (V : lmodType R).

Fixpoint by_horner (n : nat) (w : R) (x : nat -> V) : V :=
  if n is k.+1 then x 0%N + w *: by_horner k w (fun i => x i.+1) else 0.

Theorem horner n w x : by_horner n w x = at_point n w x.
Proof.
elim: n x => // n IH x; rewrite /= IH /at_point /dot sum_first scale1r scale_sum; congr (_ + _).
by apply: eq_sum => i _; rewrite scalerA exprS.
Qed.

(** The sum of the [f i j] with [i + j = k]. *)
Definition diagonal (rows columns : nat) (f : nat -> nat -> V) (k : nat) : V :=
  sum rows (fun i => sum columns (fun j => if k == (i + j)%N then f i j else 0)).

Lemma diagonals m columns w f : at_point (m + columns) w (diagonal m.+1 columns f)
  = at_point m.+1 w (fun i => at_point columns w (f i)).
Proof.
rewrite /at_point /dot (eq_sum (fun k _ => scale_sum _ _ _)) sum_swap; apply: eq_sum => i lti.
rewrite (eq_sum (fun k _ => scale_sum _ _ _)) sum_swap scale_sum; apply: eq_sum => j ltj.
rewrite (@sum_only _ _ (i + j)) ?eqxx ?scalerA ?exprD //; first by lia.
by move=> k _ /negbTE->; rewrite scaler0.
Qed.

Lemma main_diagonal m columns f : (m <= columns)%N ->
  diagonal m.+1 columns f columns = sum m (fun i => f i.+1 (columns - i.+1)%N).
Proof.
move=> le; rewrite /diagonal sum_first sum_zero ?add0r => [|j lt]; last by case: eqP => //; lia.
apply: eq_sum => i lt; rewrite (@sum_only _ _ (columns - i.+1)); last first.
- by move=> j _ /eqP other; case: eqP => //; lia.
- by lia.
by case: eqP => //; lia.
Qed.
End Polynomials.

Section Arguments.
Variables (R : comRingType) (V W : lmodType R) (H : V) (Gs : nat -> V) (m n : nat).
Notation com := (com H Gs).

Definition mix (k : nat) (w : R) (a : nat -> R) : R := inner k (fun i => w ^+ i) a.

Lemma eq_com size a b r s : (forall j, (j < size)%N -> a j = b j) -> r = s -> com size a r = com size b s.
Proof. by move=> E ->; congr (_ + _); apply: eq_dot => j /E. Qed.

Lemma com_affine size c a r b s :
  c *: com size a r + com size b s = com size (fun j => c * a j + b j) (c * r + s).
Proof. by rewrite /Equations.com dot_affine; module. Qed.

Lemma com_dot size k c (X : nat -> V) a r : (forall i, (i < k)%N -> X i = com size (a i) (r i)) ->
  dot k c X = com size (fun j => inner k c (a^~ j)) (inner k c r).
Proof. by move=> E; rewrite /Equations.com -dot_dot -dot_masked; apply: eq_dot => i /E. Qed.

Lemma com_allE a : com_all Gs n a = com n (fun=> a) 0.
Proof. by rewrite /Equations.com scale0r add0r /com_all scale_sum. Qed.

Lemma com_nothing size : com size (fun=> 0) 0 = 0.
Proof. by rewrite /Equations.com scale0r add0r; apply: sum_zero => j _; rewrite scale0r. Qed.

Lemma starC v a b : star n v a b = star n v b a :> R.
Proof. by apply: eq_sum => j _; algebra. Qed.

Lemma star_inner v k c (a : nat -> nat -> R) b :
  star n v (fun j => inner k c (a^~ j)) b = inner k c (fun i => star n v (a i) b).
Proof.
rewrite [RHS](eq_sum (fun i _ => mul_sum _ _ _)) sum_swap; apply: eq_sum => j _.
by rewrite -mulrA sum_mul; apply: eq_sum => i _; algebra.
Qed.

(** The coins of one prover. [coin k] is a vector of them. *)
Variable coin : nat -> nat -> R.

(** * The zero argument *)

Definition zero_accepts U Vs v w p : Prop :=
  [/\ holds (BG_Z1 m p), holds (BG_Z2 H Gs m n U w p), holds (BG_Z3 H Gs m n Vs w p)
    & holds (BG_Z4 H Gs m n v w p)].

Definition zero_prover (a b : nat -> nat -> R) (r s : nat -> R) (v w : R) : zero_proof V :=
  let A := push (coin 0) a in let rA := push (coin 2 0) r in
  let B := push (coin 1) (fun i => b (m - i.+1)%N) in
  let sB := push (coin 2 1) (fun i => s (m - i.+1)%N) in
  let t k := if k == m.+1 then 0 else coin 3 k in
  let sums : nat -> R := diagonal (V := [lmodType R of R^o]) m.+1 m.+1 (fun i j => star n v (A i) (B j)) in
  ZeroProof (com n (A 0%N) (rA 0%N)) (com n (B 0%N) (sB 0%N)) (fun k => com 1 (fun=> sums k) (t k))
    (fun j => mix m.+1 w (A^~ j)) (fun j => mix m.+1 w (B^~ j))
    (mix m.+1 w rA) (mix m.+1 w sB) (mix (m + m).+1 w t).

Theorem zero_complete U Vs a b r s v w :
  (forall i, (i < m)%N -> U i = com n (a i) (r i) /\ Vs i = com n (b i) (s i)) ->
  sum m (fun i => star n v (a i) (b i)) = 0 -> zero_accepts U Vs v w (zero_prover a b r s v w).
Proof.
move=> opens zero; split; rewrite /holds /=.
- rewrite eqxx main_diagonal // -[RHS](com_nothing 1); apply: eq_com => // _ _.
  rewrite -[RHS]zero; apply: eq_sum => i lt; rewrite subSS -(subnSK lt) /=.
  by congr (star _ _ _ (b _)); lia.
- by apply: com_dot => -[|i] // /opens[].
- by apply: com_dot => -[|i] //= lt; apply: (opens _ _).2; lia.
rewrite /at_point (com_dot _ (fun i _ => erefl)); apply: eq_com => // _ _.
rewrite -addnS [LHS](diagonals (V := [lmodType R of R^o])) star_inner; apply: eq_sum => i _.
by rewrite starC star_inner; congr (_ * _); apply: eq_sum => j _; rewrite starC.
Qed.

(** * The Hadamard argument, for rows [a] with randomness [r] *)

Section Hadamard.
Variables (a : nat -> nat -> R) (r : nat -> R).
Definition running (i j : nat) : R := prod i.+1 (a^~ j).
Definition running_mask : nat -> R := push (r 0%N) (coin 4).
Definition running_com (i : nat) : V := com n (running i) (running_mask i).

Definition hadamard_prover (u v w : R) : zero_proof V :=
  let weigh (x : nat -> R) i :=
    if (i < m.-1)%N then u ^+ i.+1 * x i else inner m.-1 (fun k => u ^+ k.+1) (fun k => x k.+1) in
  zero_prover (fun i j => if (i < m.-1)%N then a i.+1 j else -1) (fun i j => weigh (running^~ j) i)
    (fun i => if (i < m.-1)%N then r i.+1 else 0) (weigh running_mask) v w.

Definition hadamard_accepts (P Bs : nat -> V) c_b u v w p : Prop :=
  [/\ holds (BG_H1 P Bs), holds (BG_H2 m Bs c_b)
    & zero_accepts (zero_left Gs m n P) (zero_right m Bs u) v w p].

Theorem hadamard_complete P u v w :
  (0 < m)%N -> (forall i, (i < m)%N -> P i = com n (a i) (r i)) ->
  hadamard_accepts P running_com (running_com m.-1) u v w (hadamard_prover u v w).
Proof.
move=> m0 opens; split=> //.
  by rewrite /holds /= opens //; apply: eq_com => // j _; rewrite /running prodS mul1r.
apply: zero_complete => [i _|].
  rewrite /zero_left /zero_right; case: ifP => lt; last by split; [apply: com_allE | apply: com_dot].
  split; first by apply: opens; lia.
  by rewrite -[LHS]addr0 -(com_nothing n) com_affine; apply: eq_com => *; rewrite addr0.
rewrite -[in sum m](prednK m0) sumS ltnn starC star_inner -sumD; apply: sum_zero => i ->.
by rewrite mul_sum -sumD; apply: sum_zero => j _; rewrite /running (prodS i.+1); algebra.
Qed.
End Hadamard.

(** * The single-value product argument *)

Definition single_accepts c beta w p : Prop :=
  [/\ holds (BG_S1 H Gs n c w p), holds (BG_S2 H Gs n w p), holds (BG_S3 p)
    & holds (BG_S4 n beta w p)].

Definition single_prover (a : nat -> R) (r w : R) : single_proof V :=
  let d := coin 5 in let b i := prod i.+1 a in
  let delta i := if i == n.-1 then 0 else push (d 0%N) (coin 6) i in
  SingleProof (com n d (coin 2 2)) (com n.-1 (fun i => - delta i * d i.+1) (coin 2 3))
    (com n.-1 (fun i => delta i.+1 - a i.+1 * delta i - b i * d i.+1) (coin 2 4))
    (fun i => w * a i + d i) (fun i => w * b i + delta i)
    (w * r + coin 2 2) (w * coin 2 4 + coin 2 3).

Theorem single_complete a r w :
  (1 < n)%N -> single_accepts (com n a r) (prod n a) w (single_prover a r w).
Proof.
move=> n1; split; rewrite /holds /= ?com_affine //.
- by apply: eq_com => // i _; rewrite (prodS i.+1); algebra.
- by rewrite prodS mul1r; case: eqP => //; lia.
by rewrite eqxx addr0 prednK // ltnW.
Qed.

(** * The multi-exponentiation argument *)

Section Multi.
Variables (K M : W) (outputs : nat -> W).
Let row (a : nat -> R) i := dot n a (fun j => outputs (i * n + j)).

Definition multi_accepts T c_B w p : Prop :=
  [/\ holds (BG_M1 m p), holds (BG_M2 m T p), holds (BG_M3 H Gs m n c_B w p),
      holds (BG_M4 H Gs m w p) & holds (BG_M5 m n K M outputs w p)].

Definition multi_prover (a : nat -> nat -> R) (r : nat -> R) (rho w : R) : multi_proof V W :=
  let A := push (coin 7) a in let rA := push (coin 2 5) r in
  let unless x f k := if k == m then x else f k in
  let b := unless 0 (coin 8) in let s := unless 0 (coin 9) in let t := unless rho (coin 10) in
  MultiProof (com n (A 0%N) (rA 0%N)) (fun k => com 1 (fun=> b k) (s k))
    (fun k => t k *: K + (b k *: M + diagonal m.+1 m (fun l i => row (A l) (m - i.+1)) k))
    (fun j => mix m.+1 w (A^~ j)) (mix m.+1 w rA)
    (mix (m + m) w b) (mix (m + m) w s) (mix (m + m) w t).

Theorem multi_complete T c_B a r rho w : (forall i, (i < m)%N -> c_B i = com n (a i) (r i)) ->
  T = rho *: K + sum m (fun i => row (a i) i) -> multi_accepts T c_B w (multi_prover a r rho w).
Proof.
move=> opens ->; split; rewrite /holds /= ?eqxx ?com_nothing //.
- rewrite scale0r add0r main_diagonal //; congr (_ + _); apply: eq_sum => i lt.
  by congr row; lia.
- by apply: com_dot => -[|i] // /opens.
- exact: com_dot.
rewrite /at_point !dot_masked addrA; congr (_ + _).
rewrite [LHS]diagonals /at_point {1 2}/dot (eq_sum (fun l _ => scale_sum _ _ _)) sum_swap sum_rev.
apply: eq_sum => i lt; rewrite -dot_dot scale_sum; apply: eq_sum => l _.
have -> : (m - (m - i.+1).+1)%N = i by lia.
by rewrite !scalerA mulrC.
Qed.

(** * The shuffle: output [i] is input [pi i], encrypted again with randomness [rho i] *)

Theorem BG_complete (inputs : nat -> W) pi (rho : nat -> R) x y z u v w_zero w_single w_multi :
  (0 < m)%N -> (1 < n)%N -> permutes (m * n) pi ->
  (forall i, (i < m * n)%N -> outputs i = rho i *: K + inputs (pi i)) ->
  let place i j := pi (i * n + j)%N in
  let powers i j := x ^+ place i j in
  let c_A i := com n (fun j => (place i j)%:R) (coin 11 i) in
  let c_B i := com n (powers i) (coin 12 i) in
  let a i j := y * (place i j)%:R + powers i j - z in
  let r i := y * coin 11 i + coin 12 i in
  let P := product_rows Gs n c_A c_B y z in
  let c_b := running_com a r m.-1 in
  [/\ hadamard_accepts P (running_com a r) c_b u v w_zero (hadamard_prover a r u v w_zero),
      single_accepts (if m == 1%N then P 0%N else c_b) (product_value m n x y z) w_single
        (single_prover (running a m.-1) (running_mask r m.-1) w_single)
    & multi_accepts (batched_inputs m n x inputs) c_B w_multi
        (multi_prover powers (coin 12) (- inner (m * n) (fun i => x ^+ pi i) rho) w_multi)].
Proof.
move=> m0 n1 perm shuffled place powers c_A c_B a r P c_b.
have rows i : P i = com n (a i) (r i).
  rewrite /P /product_rows com_affine com_allE -[X in X + _]scale1r com_affine.
  by apply: eq_com => *; rewrite mul1r ?addr0.
have hadamard := hadamard_complete u v w_zero m0 (fun i _ => rows i); split=> //.
  have -> : (if m == 1%N then P 0%N else c_b) = c_b.
    by case: eqP => // one; case: hadamard => first _ _; rewrite /c_b one; apply/esym.
  have -> : product_value m n x y z = prod n (running a m.-1).
    by rewrite /product_value -(prod_permuted _ perm) prod_columns /running prednK.
  exact: single_complete.
apply: multi_complete => //.
rewrite /row /dot -(sum_blocks m n (fun k => x ^+ pi k *: outputs k)).
rewrite (eq_sum (fun k lt => congr1 _ (shuffled k lt))) -/(dot _ _ _) dot_masked scaleNr addKr.
by rewrite /dot (sum_permuted (fun k => x ^+ k *: inputs k) perm).
Qed.
End Multi.
End Arguments.
