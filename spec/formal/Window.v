(** The window of cross-group-equality.md. *)
From Coq Require Import ZArith Lia.
Local Open Scope Z_scope.

Definition CGE_WINDOW (b_x b_c b_b reply : Z) : bool :=
  andb (2 ^ (b_x + b_c) <=? reply) (reply <? 2 ^ (b_x + b_c + b_b)).

(** What two replies show modulo the order [n] of the smaller group holds in the integers. *)
Theorem window b_x b_c b_b n m c c' reply reply' :
  0 <= b_x -> 0 <= b_c -> 2 ^ (b_x + b_c + b_b) <= n ->
  0 <= m < 2 ^ b_x -> 0 <= c < 2 ^ b_c -> 0 <= c' < 2 ^ b_c ->
  CGE_WINDOW b_x b_c b_b reply = true -> CGE_WINDOW b_x b_c b_b reply' = true ->
  (n | reply - reply' - (c - c') * m) -> reply - reply' = (c - c') * m.
Proof.
intros x0 c0 order number challenge challenge' inside inside' [multiple divides].
apply andb_prop in inside, inside'. rewrite Z.leb_le, Z.ltb_lt in inside, inside'.
rewrite (Z.pow_add_r 2 b_x b_c x0 c0) in inside, inside'.
generalize dependent (2 ^ (b_x + b_c + b_b)). generalize dependent (2 ^ b_x).
generalize dependent (2 ^ b_c). intros C challenge challenge' X number top order inside inside'.
assert (- (X * C) <= (c - c') * m <= X * C) by nia.
assert (- n < multiple * n < n) by lia.
assert (multiple = 0) by nia. subst multiple. lia.
Qed.

Example window_example : 68 - 59 = (6 - 3) * 3.
Proof. apply (window 2 3 2 251); try reflexivity; try lia. exists 0. reflexivity. Qed.
