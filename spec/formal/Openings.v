(** Soundness of the zero and the multi-exponentiation argument of Bayer and Groth.
    One first message is answered at [k] challenges [w], and [Y] is the inverse of their Vandermonde
    matrix. Each theorem computes openings, and holds unless two openings of one commitment differ. *)
Require Import Equations BayerGroth.
Set Implicit Arguments.
Unset Strict Implicit.
Local Open Scope ring_scope.

Section Openings.
Variables (R : comRingType) (V W : lmodType R) (H : V) (Gs : nat -> V) (m n k : nat).
Variables (w : nat -> R) (Y : nat -> nat -> R).
Hypothesis inverse : forall j i, (j < k)%N -> (i < k)%N -> inner k (Y j) (fun p => w p ^+ i) = (i == j)%:R.
Notation com := (com H Gs).

Lemma coefficient (U : lmodType R) size (X : nat -> U) j :
  (j < size <= k)%N -> dot k (Y j) (fun p => at_point size (w p) X) = X j.
Proof.
case/andP=> lt le; rewrite dot_dot -(dot_unit X lt); apply: eq_dot => i lti; split=> //.
by apply: inverse; lia.
Qed.

(** Row [j] and its randomness, from the rows [a] and the randomness [r] of the replies. *)
Definition row_of (a : nat -> nat -> R) (j i : nat) : R := inner k (Y j) (a^~ i).
Definition mask_of (r : nat -> R) (j : nat) : R := inner k (Y j) r.

(** Openings at enough points open each coefficient. *)
Theorem openings length size X a r : (size <= k)%N ->
  (forall p, (p < k)%N -> at_point size (w p) X = com length (a p) (r p)) ->
  forall j, (j < size)%N -> X j = com length (row_of a j) (mask_of r j).
Proof. by move=> le opens j lt; rewrite -(@coefficient _ size X) ?lt //; apply: com_dot. Qed.

(** Each reply is the combination of the computed rows. *)
Definition consistent (size : nat) (a : nat -> nat -> R) : Prop :=
  forall p i, (p < k)%N -> (i < n)%N -> a p i = mix size (w p) (fun j => row_of a j i).

(** So a reply that is not consistent is a second opening of one commitment. *)
Theorem second_opening size X a r : (size <= k)%N ->
  (forall p, (p < k)%N -> at_point size (w p) X = com n (a p) (r p)) ->
  forall p, (p < k)%N ->
    com n (a p) (r p) = com n (fun i => mix size (w p) (fun j => row_of a j i)) (mix size (w p) (mask_of r)).
Proof. by move=> le opens p lt; rewrite -opens //; apply/com_dot/openings. Qed.

Theorem zero_sound U Vs v A0 Bm ds a b r s t : k = (m + m).+1 -> (0 < m)%N ->
  (forall p, (p < k)%N ->
     zero_accepts H Gs m n U Vs v (w p) (ZeroProof A0 Bm ds (a p) (b p) (r p) (s p) (t p))) ->
  let total := inner k (Y m.+1) (fun p => star n v (a p) (b p)) in
  [/\ forall i, (i < m)%N -> U i = com n (row_of a i.+1) (mask_of r i.+1),
      forall i, (i < m)%N -> Vs i = com n (row_of b (m - i)) (mask_of s (m - i)),
      com 1 (fun=> total) (mask_of t m.+1) = 0
    & consistent m.+1 a -> consistent m.+1 b ->
      total = sum m (fun i => star n v (row_of a i.+1) (row_of b (m - i)))].
Proof.
move=> size m0 ok total; have le : (m.+1 <= k)%N by lia.
split=> [i lt|i lt||Ca Cb].
- by apply: (@openings n m.+1 (push A0 U) a r le _ i.+1) => // p /ok[].
- rewrite -(@openings n m.+1 (push Bm (fun i => Vs (m - i.+1)%N)) b s le); [|by move=> p /ok[]|lia].
  by rewrite -(subnSK lt) /=; congr Vs; lia.
- have [Z1 _ _ _] := ok 0%N (leq_trans (ltn0Sn m) le); rewrite -[RHS]Z1; apply/esym.
  apply: (@openings 1 (m + m).+1 ds (fun p _ => star n v (a p) (b p)) t); [lia | | lia].
  by move=> p /ok[].
pose f i j : R^o := star n v (row_of a i) (row_of b j).
rewrite -[RHS](main_diagonal f (leqnSn m)) -(@coefficient _ (m + m.+1) (diagonal m.+1 m.+1 f)); last by lia.
apply: eq_sum => p lt; congr (_ * _); rewrite diagonals.
have -> : star n v (a p) (b p) =
    star n v (fun i => mix m.+1 (w p) (fun j => row_of a j i)) (fun i => mix m.+1 (w p) (fun j => row_of b j i)).
  by apply: eq_sum => i lti; rewrite -Ca // -Cb.
rewrite star_inner; apply: eq_sum => i _.
by rewrite starC star_inner; congr (_ * _); apply: eq_sum => j _; rewrite starC.
Qed.

Theorem multi_sound (K M T : W) outputs c_B F0 Ds Es a r b s t : k = (m + m)%N -> (0 < m)%N ->
  (forall p, (p < k)%N -> multi_accepts H Gs m n K M outputs T c_B (w p)
                            (MultiProof F0 Ds Es (a p) (r p) (b p) (s p) (t p))) ->
  [/\ forall i, (i < m)%N -> c_B i = com n (row_of a i.+1) (mask_of r i.+1),
      com 1 (fun=> mask_of b m) (mask_of s m) = 0
    & consistent m.+1 a ->
      T = mask_of t m *: K + mask_of b m *: M
          + sum m (fun i => dot n (row_of a i.+1) (fun j => outputs (i * n + j)%N))].
Proof.
move=> size m0 ok; have le : (m.+1 <= k)%N by lia.
have [M1 M2 _ _ _] := ok 0%N (leq_trans (ltn0Sn m) le); split=> [i lt||Ca].
- by apply: (@openings n m.+1 (push F0 c_B) a r le _ i.+1) => // p /ok[].
- rewrite -[RHS]M1; apply/esym/(@openings 1 (m + m) Ds (fun p _ => b p) s); [lia | | lia].
  by move=> p /ok[].
pose f l i := dot n (row_of a l) (fun j => outputs ((m - i.+1) * n + j)%N).
have -> : sum m (fun i => dot n (row_of a i.+1) (fun j => outputs (i * n + j)%N)) = diagonal m.+1 m f m.
  rewrite main_diagonal //; apply: eq_sum => i lt; rewrite /f.
  by have -> : (m - (m - i.+1).+1)%N = i by lia.
have inside : (m < m + m <= k)%N by lia.
rewrite -[LHS]M2 /= -(coefficient Es inside) -(coefficient (diagonal _ _ _) inside) -addrA -!dot_masked.
apply: eq_dot => p lt; split=> //; have [_ _ _ _ /= M5] := ok p lt.
rewrite [LHS]M5 /= addrA diagonals; congr (_ + _).
rewrite /at_point [RHS](eq_sum (fun l _ => scale_sum _ _ _)) sum_swap [RHS]sum_rev.
apply: eq_sum => i lti; rewrite /f; have -> : (m - (m - i.+1).+1)%N = i by lia.
rewrite (eq_dot (fun j ltj => conj (Ca p j lt ltj) erefl)) -dot_dot scale_sum.
by apply: eq_sum => l _; rewrite !scalerA mulrC.
Qed.
End Openings.
