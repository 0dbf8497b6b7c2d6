(** The Terelius-Wikstrom proof of shuffle, and its commitment-consistent form. *)
Require Import Equations Coins.
Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

(** * Permutation matrices. Row [i] of [M] says what output [i] is made of. *)

Section Matrices.
Variables (F : fieldType) (n : nat) (M : nat -> nat -> F).

Definition source (i : nat) : nat := find (fun j => M i j != 0) (iota 0 n).
Definition is_permutation : bool :=
  permutes n source && all2rel (fun i j => M i j == (j == source i)%:R) (iota 0 n).
Definition keeps_product (e : nat -> F) : bool := prod n (fun i => inner n (M i) e) == prod n e.

Hypothesis large : forall k, (0 < k <= n)%N -> k%:R != 0 :> F.
Hypothesis rows : forall i, (i < n)%N -> sum n (M i) = 1.

Theorem permutation_matrix : (forall e, keeps_product e) -> is_permutation.
Proof.
move=> keeps.
have column j X : (j < n)%N -> prod n (fun i => 1 + M i j * X) = 1 + X.
  move=> jn; have /eqP := keeps (fun k => 1 + (k == j)%:R * X).
  rewrite [RHS](prod_only jn) => [|k _ /negbTE->]; last by rewrite mul0r addr0.
  rewrite eqxx mul1r => <-; apply: eq_prod => i lt.
  rewrite /inner (eq_sum (fun k _ => mulrDr _ _ _)) sumD -sum_mul rows // mulr1.
  by rewrite (sum_only jn) ?eqxx ?mul1r // => k _ /negbTE->; rewrite mul0r mulr0.
have bit i j : (i < n)%N -> (j < n)%N -> M i j = (M i j != 0)%:R.
  move=> lt jn; have [//|nz /=] := eqVneq (M i j) 0.
  have := column j (- (M i j)^-1) jn; rewrite (prod_zero lt) ?mulrN ?divff ?subrr //.
  by move/esym/eqP; rewrite subr_eq0 eq_sym invr_eq1 => /eqP.
have one i : (i < n)%N -> count (fun j => M i j != 0) (iota 0 n) = 1%N.
  move=> lt; have := rows lt; rewrite (eq_sum (fun j => bit i j lt)) sumE -natr_sum.
  rewrite (eq_bigr (fun j => if M i j != 0 then 1%N else 0%N)) // -big_mkcond sum1_count /index_iota subn0.
  have := count_size (fun j => M i j != 0) (iota 0 n); rewrite size_iota.
  case: (count _ _) => [_ /esym/eqP|[//|c] le]; first by rewrite oner_eq0.
  by rewrite mulrSr => /(canRL (addrK 1))/eqP; rewrite subrr (negbTE (large _)) //; lia.
have entry i j : (i < n)%N -> (j < n)%N -> (M i j != 0) = (j == source i).
  move=> lt jn; have found : has (fun j => M i j != 0) (iota 0 n) by rewrite has_count one.
  have sn : (source i < n)%N by rewrite -[X in (_ < X)%N](size_iota 0) -has_find.
  have := nth_find 0%N found; rewrite nth_iota // add0n -/(source i) => nz.
  have := one i lt; rewrite -size_filter; case E : (filter _ _) => [|s []] // _.
  have mem k : (k < n)%N -> (M i k != 0) = (k == s).
    by move=> kn; move/(congr1 (fun l : seq nat => k \in l)): E; rewrite inE mem_filter mem_iota kn !andbT.
  by move: nz; rewrite !mem // => /eqP->.
apply/andP; split; last first.
  by apply/allrelP => i j; rewrite !mem_iota /= => lt jn; rewrite -entry // -bit.
have onto : {subset iota 0 n <= map source (iota 0 n)}.
  move=> j; rewrite mem_iota /= => jn; apply/negPn/negP => missed.
  have := column j 1 jn; rewrite prod_one => [|i lt].
    by move/(canLR (addrK 1))/eqP; rewrite subrr eq_sym oner_eq0.
  rewrite bit // entry //; case: eqP missed => [->|]; last by rewrite mul0r addr0.
  by rewrite map_f // mem_iota.
have le : (size (map source (iota 0 n)) <= size (iota 0 n))%N by rewrite size_map.
have [_ same] := uniq_min_size (iota_uniq 0 n) onto le.
by apply: uniq_perm; rewrite ?iota_uniq ?(leq_size_uniq (iota_uniq 0 n) onto le).
Qed.

(** Any other matrix whose rows sum to 1 keeps the product of few batching vectors. *)
Theorem few_exceptions (T : seq F) mu :
  spread T mu -> ~~ is_permutation -> rare T (n * mu) n (fun e => keeps_product (nth 0 e)).
Proof.
move=> S; apply: contraR => often; apply: permutation_matrix => e.
pose f x := prod n (fun i => inner n (M i) (nth 0 x)) - prod n (nth 0 x).
have D : degree n f.
  rewrite -[X in degree X](size_iota 0) -count_predT; apply: degree_minus; apply: degree_prod => i.
    by apply: degree_sum => j _; apply/degree_scale/degree_entry.
  exact: degree_entry.
have /eqP : f (mkseq e n) = 0.
  apply: (often_zero S D _ (size_mkseq e n)); rewrite /rare.
  by under eq_count do rewrite subr_eq0.
rewrite subr_eq0; congr (_ == _); apply: eq_prod => i lt; last exact: nth_mkseq.
by apply: eq_sum => j jn; rewrite nth_mkseq.
Qed.
End Matrices.

Section Protocol.
Variables (F : fieldType) (V W : lmodType F) (p : bases V).
Variables (u : nat -> V) (K : W) (w wp : nat -> W).
Let n := N p.

(** Output [i] is input [pi i], encrypted again with randomness [s i]. *)
Definition shuffled (pi : nat -> nat) (s : nat -> F) : Prop :=
  permutes n pi /\ forall i, (i < n)%N -> wp i = s i *: K + w (pi i).
Definition committed (pi : nat -> nat) (r : nat -> F) : Prop :=
  forall i, (i < n)%N -> u (pi i) = r i *: G p + h p i.

(** The prover's first message, and its reply to a challenge. *)
Record run := Run { first : commitment V; Fp : W; second : F -> reply F; k_F : F -> F }.

Definition accepted (e : nat -> F) (t : run) (v : F) : Prop :=
  [/\ holds (TW_A p u e v (first t) (second t v)),
      forall i, (i < n)%N -> holds (TW_B p v (first t) (second t v) i),
      holds (TW_C p u v (first t) (second t v)),
      holds (TW_D p e v (first t) (second t v))
    & holds (TW_F p e v (second t v) K w wp (Fp t) (k_F t v))].

(** The randomness at place [i] of a chain with these links. *)
Fixpoint chain_mask (b ep : nat -> F) (i : nat) : F :=
  if i is j.+1 then b j + ep j * chain_mask b ep j else 0.

(** * Completeness *)

Section Honest.
Variables (pi : nat -> nat) (r s e : nat -> F).
Variables (b beta epsilon : nat -> F) (alpha gamma delta phi : F).
Let ep i := e (pi i).
Let link i := chain_mask b ep i *: G p + prod i ep *: start p.

Definition honest : run :=
  Run (Commitment (fun i => link i.+1) (alpha *: G p + dot n epsilon (h p))
         (fun i => beta i *: G p + epsilon i *: link i) (gamma *: G p) (delta *: G p))
      (- phi *: K + dot n epsilon wp)
      (fun v => Reply (v * inner n ep r + alpha) (fun i => v * b i + beta i) (v * sum n r + gamma)
         (v * chain_mask b ep n + delta) (fun i => v * ep i + epsilon i))
      (fun v => v * inner n ep s + phi).

Hypotheses (S : shuffled pi s) (C : committed pi r).

Theorem CCPOS_complete v :
  holds (CCPOS_A p u e v (Ap (first honest)) (k_A (second honest v)) (k_E (second honest v))) /\
  holds (CCPOS_B p e v K w wp (Fp honest) (k_F honest v) (k_E (second honest v))).
Proof.
case: S => P outputs; rewrite /holds /= -/n !dot_affine; split.
  have -> : dot n e u = dot n ep (fun i => r i *: G p + h p i).
    by rewrite /dot -(sum_permuted _ P); apply: eq_sum => i /C->.
  by rewrite dot_masked; module.
have -> : dot n ep wp = dot n ep (fun i => s i *: K + w (pi i)) by apply: eq_sum => i /outputs->.
by rewrite dot_masked {1}/dot -(sum_permuted _ P) -/(dot n ep (fun i => w (pi i))); module.
Qed.

Theorem TW_complete v : accepted e honest v.
Proof.
have [A Fv] := CCPOS_complete v; case: S => P _.
have links i : chain p (first honest) i = link i.
  by case: i => //=; rewrite /link /= prod0; module.
split=> //; rewrite /holds.
- by move=> i _; rewrite /TW_B links /= /link /= prodS; module.
- by rewrite /= -/n -(sum_permuted u P) (eq_sum C) sumD -sum_scale; module.
- by rewrite /TW_D links /= /link -/n (prod_permuted e P); module.
Qed.
End Honest.

(** * Soundness *)

(** A batching vector, and a first message that is answered for two challenges. *)
Record fork := Fork { vector : nat -> F; path : run; v1 : F; v2 : F }.
Definition forks (t : fork) : Prop :=
  [/\ v1 t != v2 t, accepted (vector t) (path t) (v1 t) & accepted (vector t) (path t) (v2 t)].

(** The secret behind one part of the two replies. *)
Definition slope (v v' : F) (k : F -> F) : F := (v - v')^-1 * (k v - k v').
Definition secret (t : fork) (part : reply F -> F) : F :=
  slope (v1 t) (v2 t) (fun v => part (second (path t) v)).
Definition moved (t : fork) (i : nat) : F := secret t (fun k => k_E k i).

Lemma opens (U : lmodType F) v v' (X T Z : U) x (k : F -> F) (kE : F -> nat -> F) :
  v != v' -> v *: X + T = k v *: Z + dot n (kE v) x -> v' *: X + T = k v' *: Z + dot n (kE v') x ->
  X = slope v v' k *: Z + dot n (fun i => slope v v' (kE^~ i)) x.
Proof.
move=> apart E E'; rewrite (two_replies apart E E').
have -> : dot n (fun i => slope v v' (kE^~ i)) x = (v - v')^-1 *: (dot n (kE v) x - dot n (kE v') x).
  by rewrite -dotB scale_sum; apply: eq_sum => i _; rewrite scalerA.
by rewrite /slope; move: (v - v')^-1 => c; module.
Qed.

(** Nobody should be able to compute one of these. *)
Definition relation (a : F) (b : nat -> F) : Prop :=
  a *: G p + dot n b (h p) = 0 /\ has (fun i => b i != 0) (iota 0 n).
Definition chain_relation (a b : F) : Prop := a *: G p + b *: start p = 0 /\ b != 0.

Lemma equal_or_relation a a' b b' : a *: G p + dot n b (h p) = a' *: G p + dot n b' (h p) ->
  relation (a - a') (fun i => b i - b' i) \/ forall i, (i < n)%N -> b i = b' i.
Proof.
move=> E; have [some|/hasPn none] := boolP (has (fun i => b i - b' i != 0) (iota 0 n)).
  by left; split=> //; rewrite dotB scalerBl addrACA E -opprD subrr.
by right=> i lt; apply/eqP; rewrite -subr_eq0; apply/negbNE/none; rewrite mem_iota.
Qed.

(** [n] independent batching vectors [e], given with the inverse [Y] of their matrix. *)
Section Independent.
Variables (e Y : nat -> nat -> F).
Hypothesis inverse : forall j i, (j < n)%N -> (i < n)%N -> inner n (Y j) (e^~ i) = (i == j)%:R.

Lemma solve (U : lmodType F) (x y : nat -> U) Z a ep j :
  (forall k, (k < n)%N -> dot n (e k) x = a k *: Z + dot n (ep k) y) -> (j < n)%N ->
  x j = inner n (Y j) a *: Z + dot n (fun i => inner n (Y j) (ep^~ i)) y.
Proof.
move=> E jn; rewrite -dot_dot -dot_masked -(dot_unit x jn).
have -> : dot n (fun i => (i == j)%:R) x = dot n (Y j) (fun k => dot n (e k) x).
  by rewrite dot_dot; apply: eq_sum => i lt; rewrite inverse.
by apply: eq_sum => k /E->.
Qed.

Lemma moves pi ep a : permutes n pi ->
  (forall k, (k < n)%N -> dot n (e k) w = - a k *: K + dot n (ep k) wp) ->
  (forall i j, (i < n)%N -> (j < n)%N -> inner n (Y j) (ep^~ i) = (j == pi i)%:R) ->
  shuffled pi (fun i => inner n (Y (pi i)) a).
Proof.
move=> P E M; split=> // i lt; have jn := permutes_below P lt.
rewrite (@solve _ w wp (- K) a ep _ _ jn) => [|k /E->]; last by module.
rewrite (@eq_dot _ _ _ _ (fun k => (k == i)%:R) _ wp) ?dot_unit //; first by module.
by move=> k kn; rewrite M // (permutes_apart P) // eq_sym.
Qed.

(** If [u] is known to commit to [pi], two replies for each vector give the randomness. *)
Theorem CCPOS_sound pi r (A : nat -> V) (Bc : nat -> W) (v v' : nat -> F)
    (kA kB : nat -> F -> F) (kE : nat -> F -> nat -> F) :
  permutes n pi -> committed pi r ->
  (forall k, (k < n)%N -> v k != v' k /\ forall c, c \in [:: v k; v' k] ->
     holds (CCPOS_A p u (e k) c (A k) (kA k c) (kE k c)) /\
     holds (CCPOS_B p (e k) c K w wp (Bc k) (kB k c) (kE k c))) ->
  let ep k i := slope (v k) (v' k) (kE k ^~ i) in
  (exists2 k, (k < n)%N &
     relation (slope (v k) (v' k) (kA k) - inner n (fun i => e k (pi i)) r)
              (fun i => ep k i - e k (pi i)))
  \/ shuffled pi (fun i => inner n (Y (pi i)) (fun k => slope (v k) (v' k) (kB k))).
Proof.
move=> P C ok ep.
have each k : (k < n)%N -> dot n (e k) u = slope (v k) (v' k) (kA k) *: G p + dot n (ep k) (h p) /\
    dot n (e k) w = - slope (v k) (v' k) (kB k) *: K + dot n (ep k) wp.
  move=> /ok[apart both]; have [A1 B1] := both _ (mem_head _ _).
  have [A2 B2] := both (v' k) (mem_last (v k) [:: v' k]); split; first exact: opens apart A1 A2.
  by rewrite (opens (k := fun c => - kB k c) apart B1 B2) /slope; congr (_ *: _ + _); algebra.
pose differs k := has (fun i => ep k i - e k (pi i) != 0) (iota 0 n).
have [/hasP[k]|/hasPn none] := boolP (has differs (iota 0 n)).
  rewrite mem_iota /= => kn some; left; exists k => //; split=> //.
  rewrite dotB scalerBl addrACA -(each k kn).1 -opprD -dot_masked {1}/dot -(sum_permuted _ P).
  by rewrite -sumB sum_zero // => i /C->; rewrite subrr.
right; apply: (moves (ep := ep)) => // [k /each[]//|i j lt jn].
rewrite eq_sym -inverse ?(permutes_below P) //; apply: eq_sum => k kn; congr (_ * _).
by apply/eqP; rewrite -subr_eq0; apply/negbNE/(hasPn (none k _)); rewrite mem_iota.
Qed.
End Independent.

(** [t] has [n] forks on independent vectors, and [last] is one more. *)
Section Extractor.
Variables (t : nat -> fork) (Y : nat -> nat -> F) (last : fork).

Definition matrix (i j : nat) : F := inner n (Y j) (fun k => moved (t k) i).
Definition mask (j : nat) : F := inner n (Y j) (fun k => secret (t k) (@k_A _)).
Definition randomness (i : nat) : F :=
  inner n (Y (source n matrix i)) (fun k => slope (v1 (t k)) (v2 (t k)) (k_F (path (t k)))).

Hypothesis inverse :
  forall j i, (j < n)%N -> (i < n)%N -> inner n (Y j) (fun k => vector (t k) i) = (i == j)%:R.
Hypotheses (each : forall k, (k < n)%N -> forks (t k)) (once_more : forks last).

Lemma fork_opens f : forks f ->
  dot n (vector f) u = secret f (@k_A _) *: G p + dot n (moved f) (h p) /\
  dot n (vector f) w = - slope (v1 f) (v2 f) (k_F (path f)) *: K + dot n (moved f) wp.
Proof.
case=> apart [A1 _ _ _ F1] [A2 _ _ _ F2]; pose kE v := k_E (second (path f) v); split.
  exact: (opens (k := fun v => k_A (second (path f) v)) (kE := kE) apart A1 A2).
rewrite (opens (k := fun v => - k_F (path f) v) (kE := kE) apart F1 F2).
by rewrite /slope; congr (_ *: _ + _); algebra.
Qed.

Lemma column_opens j : (j < n)%N -> u j = mask j *: G p + dot n (matrix^~ j) (h p).
Proof. by apply: (solve (e := fun k => vector (t k))) => // k /each/fork_opens[]. Qed.

Lemma combined a :
  dot n a u = inner n a mask *: G p + dot n (fun i => inner n (matrix i) a) (h p).
Proof.
have -> : dot n (fun i => inner n (matrix i) a) (h p) = dot n a (fun j => dot n (matrix^~ j) (h p)).
  by rewrite dot_dot; apply: eq_dot => i _; split=> //; apply: eq_sum => j _; rewrite mulrC.
by rewrite -dot_masked; apply: eq_sum => j /column_opens->.
Qed.

Theorem TW_sound :
  let e := vector last in
  [\/ relation (inner n (fun=> 1) mask - secret last (@k_C _))
               (fun i => inner n (matrix i) (fun=> 1) - 1),
      relation (inner n e mask - secret last (@k_A _)) (fun i => inner n (matrix i) e - moved last i)
      \/ chain_relation
           (chain_mask (fun i => secret last (fun k => k_B k i)) (moved last) n - secret last (@k_D _))
           (prod n (moved last) - prod n e),
      [/\ forall i, (i < n)%N -> sum n (matrix i) = 1, ~~ is_permutation n matrix
        & keeps_product n matrix e]
    | shuffled (source n matrix) randomness /\ committed (source n matrix) (mask \o source n matrix)].
Proof.
move=> e; case: (once_more) => apart [_ B1 C1 D1 _] [_ B2 C2 D2 _].
have /equal_or_relation[|rows] : inner n (fun=> 1) mask *: G p
    + dot n (fun i => inner n (matrix i) (fun=> 1)) (h p)
    = secret last (@k_C _) *: G p + dot n (fun=> 1) (h p); [|exact: Or41|].
  rewrite -combined !dot_ones -[LHS](subrK (sum n (h p))) (two_replies apart C1 C2).
  by rewrite /secret /slope /=; move: (_^-1) => c; module.
have /equal_or_relation[?|same] := etrans (esym (combined e)) (fork_opens once_more).1.
  by apply: Or42; left.
have links i : (i <= n)%N -> chain p (first (path last)) i =
    chain_mask (fun i => secret last (fun k => k_B k i)) (moved last) i *: G p
    + prod i (moved last) *: start p.
  elim: i => [_|i IH lt]; first by rewrite /= prod0; module.
  rewrite [LHS](two_replies apart (B1 i lt) (B2 i lt)) /= (IH (ltnW lt)) prodS.
  move: (chain_mask _ _ i) (prod i _) => x y.
  by rewrite /moved /secret /slope; move: (_^-1) => c; module.
have [equal|differ] := eqVneq (prod n (moved last) - prod n e) 0; last first.
  apply: Or42; right; split=> //.
  have D : chain p (first (path last)) n - prod n e *: start p = secret last (@k_D _) *: G p.
    by rewrite (two_replies apart D1 D2) /secret /slope /=; move: (_^-1) => c; module.
  by rewrite -[RHS](subrr (secret last (@k_D _) *: G p)) -{1}D links //; module.
have [/andP[P /allrelP entries]|other] := boolP (is_permutation n matrix).
  have unit i j : (i < n)%N -> (j < n)%N -> matrix i j = (j == source n matrix i)%:R.
    by move=> lt jn; apply/eqP/entries; rewrite mem_iota.
  apply: Or44; split=> [|i lt].
    by apply: (moves inverse (ep := fun k => moved (t k))) => // k /each/fork_opens[].
  have jn := permutes_below P lt; rewrite (column_opens jn) /=; congr (_ + _).
  rewrite -(dot_unit (h p) lt); apply: eq_dot => k kn; split=> //.
  by rewrite unit // (permutes_apart P) // eq_sym.
apply: Or43; split=> // [i lt|]; first by rewrite -(rows i lt) /inner -sum_mul mulr1.
by rewrite /keeps_product (eq_prod same) -subr_eq0 equal.
Qed.
End Extractor.
End Protocol.

(** So the theorems also cover a proof about [u] alone, which has no equation F. *)
Theorem TW_F_empty (F : fieldType) (V : lmodType F) (p : bases V) e v k :
  holds (TW_F p e v k (0 : V) (fun=> 0) (fun=> 0) 0 0).
Proof. by rewrite /holds /= /dot !sum_zero => [|i _|i _]; rewrite !scaler0. Qed.
