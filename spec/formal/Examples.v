(** For each soundness theorem, values that meet its hypotheses, so that none holds for an empty reason.
    The group is the field of 7 elements. *)
Require Import Equations Coins Shuffle Decryption BayerGroth Openings TripWires Encodings.
Local Open Scope ring_scope.

Notation F := 'F_7.
Notation V := [lmodType F of F^o].
Definition coins : seq F := mkseq (fun i => i%:R) 7.
Ltac run := apply/eqP; vm_compute; reflexivity.

Lemma fair : spread coins 1. Proof. exact: uniq_spread. Qed.

(** Only the second of two rows is false. The bound is reached: 7 of 49 pairs of weights pass. *)
Example batching_example :
  let passes t := let sides := merged 2 (nth 0 t) (fun i => (i%:R : V, 0)) in sides.1 == sides.2 in
  rare coins 1 2 passes /\ count passes (draws coins 2) = 7%N.
Proof. by split; [apply: (@batching _ V _ _ _ _ 1 fair) => // /eqP | vm_compute]. Qed.

Example batch_membership_example :
  rare [:: false; true] 1 2 (fun s => sum 2 (fun i => if nth false s i then i%:R else 0 : F) == 0).
Proof. by apply: (@batch_membership _ (pred1 (0 : F)) 2 (fun i => i%:R) 1) => //= a b /eqP-> /eqP->. Qed.

Example schwartz_zippel_example : rare coins (2 * 1) 2 (fun x => x`_0 * x`_1 == 0).
Proof. exact: (@schwartz_zippel _ _ _ _ _ _ [:: 1; 1] fair (Raise 0 (degree_entry _ 1))). Qed.

Lemma large k : (0 < k <= 2)%N -> k%:R != 0 :> F. Proof. by case: k => [|[|[|]]]. Qed.

Example permutation_matrix_example : is_permutation 2 (fun i j : nat => (i != j)%:R : F).
Proof.
apply: (permutation_matrix large) => [i|e]; first by case: i => [|[|]] // _; run.
by apply/eqP; rewrite /inner !prodS !sumS !prod0 !sum0 /= !mul1r !mul0r !add0r addr0 mulrC.
Qed.

(** Each row is (4, 4), which sums to 1. *)
Example few_exceptions_example :
  rare coins (2 * 1) 2 (fun e => keeps_product 2 (fun _ _ => 4%:R) (nth 0 e)).
Proof. by apply: (few_exceptions large _ fair) => // i _; run. Qed.

Definition table (rows : seq (seq nat)) (j i : nat) : F := (nth 0%N (nth [::] rows j) i)%:R.

(** Decides a statement about two bounded numbers by running it. *)
Lemma each_pair n k (P : nat -> nat -> F) Q :
  allrel (fun j i => P j i == Q j i) (iota 0 n) (iota 0 k) ->
  forall j i, (j < n)%N -> (i < k)%N -> P j i = Q j i.
Proof. by move=> /allrelP E j i jn ik; apply/eqP/E; rewrite mem_iota. Qed.
Ltac run_pairs := apply: each_pair; vm_compute; reflexivity.

(** The permutation is not its own inverse, and the batching vectors are not symmetric. *)
Section Shuffles.
Let p := @Bases _ V 3 1 3%:R (fun i => (i + 2)%:R).
Let turn i := (i.+1 %% 3)%N.
Let u j : V := (turn (turn j))%:R *: G p + h p (turn (turn j)).
Let K : V := 5%:R.
Let w i : V := (i + 1)%:R.
Let wp i := (i + 3)%:R *: K + w (turn i).
Let e := table [:: [:: 1; 1; 0]; [:: 0; 1; 1]; [:: 0; 0; 1]]%N.
Let Y := table [:: [:: 1; 6; 1]; [:: 0; 1; 6]; [:: 0; 0; 1]]%N.
Let prover e := honest p K wp turn (fun i => i%:R) (fun i => (i + 3)%:R) e (fun=> 1) (fun=> 1) (fun=> 1) 1 1 1 1.
Let twice e := Fork e (prover e) 0 1.

Lemma is_shuffled : shuffled p K w wp turn (fun i => (i + 3)%:R). Proof. by []. Qed.
Lemma is_committed : committed p u turn (fun i => i%:R). Proof. by case=> [|[|[|]]]. Qed.
Lemma inverse : forall j i, (j < 3)%N -> (i < 3)%N -> inner 3 (Y j) (e^~ i) = (i == j)%:R.
Proof. run_pairs. Qed.
Lemma does_fork x : forks p u K w wp (twice x).
Proof. by split=> //; apply: TW_complete is_shuffled is_committed _. Qed.

Example TW_sound_example := TW_sound (p := p) (t := fun k => twice (e k)) inverse
  (fun k _ => does_fork (e k)) (does_fork (fun i => (i + 2)%:R)).

(** The extractor finds the prover's own permutation and randomness. *)
Example extractor_example : let t k := twice (e k) in
  [seq (source 3 (matrix p t Y) i, val (randomness p t Y i)) | i <- iota 0 3]
  = [:: (1, 3); (2, 4); (0, 5)]%N.
Proof. by vm_compute. Qed.

Example CCPOS_sound_example := CCPOS_sound (p := p) (e := e) (v := fun=> 0) (v' := fun=> 1)
  (kA := fun k c => k_A (second (prover (e k)) c)) (kB := fun k => k_F (prover (e k)))
  (kE := fun k c => k_E (second (prover (e k)) c)) inverse is_shuffled.1 is_committed
  (fun k _ => conj isT (fun c _ => CCPOS_complete (e k) _ _ _ _ _ _ _ is_shuffled is_committed c)).
End Shuffles.

(** The secret key is 2. Each claim is false, and passes for the one challenge that was foreseen. *)
Notation g := (1 : V).
Lemma generator : g != 0. Proof. by []. Qed.

Example schnorr_sound_example : 2%:R = ((1 - 0)^-1 * (2%:R - 0)) *: g.
Proof. by apply: schnorr_sound => //; run. Qed.

Example chaum_pedersen_sound_example c r :
  chaum_pedersen g (2%:R *: g) 1 1 c r = chaum_pedersen g (2%:R *: g) 1 1 1 1 -> c = 1.
Proof. exact: (chaum_pedersen_sound generator). Qed.

Example exponentiation_sound_example e z :
  exponentiation g (2%:R *: g) e z = exponentiation g (2%:R *: g) 1 1 ->
  exponentiation g 1 e z = exponentiation g 1 1 1 -> e = 1.
Proof. exact: (exponentiation_sound generator). Qed.

Example equal_plaintexts_sound_example e z_0 z_1 :
  equal_plaintexts g 1 (2%:R *: g) 1 1 (1 *: g) 1 e z_0 z_1
  = equal_plaintexts g 1 (2%:R *: g) 1 1 (1 *: g) 1 1 1 1 -> e = 1.
Proof. exact: (equal_plaintexts_sound generator). Qed.

Example range_sound_example (c r : nat -> F) :
  (forall j, (j < 2)%N -> range_branch g 1 1 (2%:R *: g) 5%:R j (c j) (r j)
                         = range_branch g 1 1 (2%:R *: g) 5%:R j 1 1) -> sum 2 c = sum 2 (fun=> 1).
Proof.
by apply: (@range_sound _ _ _ generator _ _ (fun=> 5%:R) _ id (fun=> 2%:R) _ _ _ (fun=> 1)); case=> [|[|]].
Qed.

Example nonzero_sound_example c r s :
  nonzero g 1 (2%:R *: g) (2%:R *: 1) 1 c r s = nonzero g 1 (2%:R *: g) (2%:R *: 1) 1 1 1 1 -> c = 1.
Proof. exact: nonzero_sound. Qed.

Example DP_sound_example k s : holds (DP_KEY g (2%:R *: g) 0 k s) ->
  holds (DP_PLAINTEXT (1 : V) 1 1 2%:R k s) -> k = 1.
Proof. by move=> K P; apply: (DP_sound generator _ K P (s' := 2%:R)) => //; run. Qed.

Example DEC_sound_example v k : let one _ : F := 1 in
  holds (DEC_KEY 1 one v g (2%:R *: g) (fun=> 2%:R) k) ->
  holds (DEC_FACTORS 1 1 one one v (fun _ _ => 0 : V) one (fun=> 0) k) -> v = 1.
Proof.
by move=> one K P; apply: (DEC_sound generator (b := one) (m := one) _ _ K P (k' := fun=> 0)) => //; run.
Qed.

Example trip_wires_example := @trip_wires 3 2 0 [set ord0] (cards1 _).

(** A hash of one byte has collisions, and the theorem finds them. *)
Example recursive_hash_example :=
  @recursive_hash (fun s => [:: size s]) false 0 (fun=> erefl)
    (Atom (Bytes [:: 1%N]) End) (Atom (Text [:: 2%N]) End) erefl.

Section Arguments.
Let w p : F := p%:R.
Let Y4 := table [:: [:: 1; 0; 0; 0]; [:: 4; 3; 2; 5]; [:: 1; 1; 2; 3]; [:: 1; 4; 3; 6]]%N.
Let Y5 := table
  [:: [:: 1; 0; 0; 0; 0]; [:: 2; 4; 4; 6; 5]; [:: 0; 5; 3; 0; 6]; [:: 6; 5; 5; 0; 5]; [:: 5; 1; 2; 1; 5]]%N.
Let Gs i : V := (i + 2)%:R.
Let coin i j : F := (i + j)%:R.
Let a (_ j : nat) : F := (j == 0%N)%:R.
Let b (_ j : nat) : F := (j == 1%N)%:R.
Let c (x : nat -> nat -> F) i := com g Gs 2 (x i) 1.

Lemma inverse4 : forall j i, (j < 4)%N -> (i < 4)%N -> inner 4 (Y4 j) (fun p => w p ^+ i) = (i == j)%:R.
Proof. run_pairs. Qed.
Lemma inverse5 : forall j i, (j < 5)%N -> (i < 5)%N -> inner 5 (Y5 j) (fun p => w p ^+ i) = (i == j)%:R.
Proof. run_pairs. Qed.
Lemma orthogonal : sum 2 (fun i => star 2 1 (a i) (b i)) = 0. Proof. run. Qed.

Let opened p (_ : (p < 4)%N) := @com_dot _ V g Gs 2 3 (fun i => w p ^+ i) (c coin) coin (fun=> 1) (fun _ _ => erefl).
Example openings_example := openings inverse4 (size := 3) isT opened.
Example second_opening_example := second_opening inverse4 (size := 3) isT opened.

(** With two rows there are more replies than rows. They are consistent, which gives the last clause. *)
Definition third (A B C : Prop) (all : [/\ A, B & C]) : C := let: And3 _ _ x := all in x.
Definition fourth (A B C D : Prop) (all : [/\ A, B, C & D]) : D := let: And4 _ _ _ x := all in x.

Let zero := fourth _ _ _ _ (zero_sound inverse5 (m := 2) erefl isT
  (fun p _ => @zero_complete _ V g Gs 2 2 coin (c a) (c b) a b (fun=> 1) (fun=> 1) 1 (w p)
                (fun _ _ => conj erefl erefl) orthogonal)).
Example zero_sound_example := zero ltac:(run_pairs) ltac:(run_pairs).

Let multi := third _ _ _ (multi_sound inverse4 (m := 2) erefl isT
  (fun p _ => @multi_complete _ V V g Gs 2 2 coin 3%:R 1 Gs _ (c a) a (fun=> 1) 1 (w p)
                (fun _ _ => erefl) erefl)).
Example multi_sound_example := multi ltac:(run_pairs).
End Arguments.
