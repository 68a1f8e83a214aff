Feature: Cover
  Source: Chapter 8 > Cover

  Something solid between two foes makes the one behind it harder to hit, most of all for a shooter.

  Rule: Cover raises AC
    Source: Chapter 8 > Cover > Effects of cover

    Proper cover is worth +4. The GM may judge a hasty or flimsy shelter to be poor cover, which is worth +2.

    @clause:cover.normal @group:cover
    Scenario: Cover protects the target
      Given the target has normal cover
      Then AC +4

    @clause:cover.poor @group:cover
    Scenario: Poor cover protects half as well
      Given the target has poor cover
      Then AC +2

    @clause:cover.stacks @for:attack
    Scenario: Cover adds to other changes to AC
      Given "cover" applies
      And "other-ac" applies
      Then note: Both count.

  Rule: Many things can be cover
    Source: Chapter 8 > Cover > Types of cover

    Masonry, a headstone, a big trunk, rubble, a vehicle, a door frame or a corner will all serve when well placed.
    So, most likely, will anything else that the GM has drawn on the map: ask. A person or creature in the way, known
    as a soft target, is cover whether they mean to be or not.

    @clause:cover.creature @group:cover
    Scenario: A person in the way is cover
      Given the target is behind another person
      Then AC +4

    @clause:cover.obstacle @group:cover
    Scenario: The GM says whether a thing is cover
      Given the target is behind something that might be cover
      Then the GM may add to AC, typically +4

  Rule: Keep it quick
    Source: Chapter 8 > Cover > Fun over perfect precision

    Cover is there to liven up a fight. It is better to let the dice tell how the furniture turned a blow than to
    price every object in the room.

    @clause:cover.keep-it-quick @for:attack
    Scenario: Rule quickly and move on
      Given the target is behind something that might be cover
      Then note: Favour speed and fun over precision. The roll itself can explain what the terrain did.

  Rule: A shooter can use cover at no cost
    Source: Chapter 8 > Cover > Using cover

    Reaching cover normally takes a move action. Someone who shoots from right beside it keeps its bonus and takes no
    penalty, but can be shot back at, since everyone is really acting at once.

    @clause:cover.firing-from @for:attack
    Scenario: Firing from cover costs nothing
      Given the attacker is firing from cover
      Then note: The attacker keeps the cover's bonus to AC, but can still be targeted.
      And note: Getting there usually takes a move action.

  Rule: Ducking out of sight gives total cover
    Source: Chapter 8 > Cover > Using cover

    It takes the move action and a round without attacking. We read it as needing no check, and as working only
    against those whom the cover blocks. Any attack that round leaves ordinary cover.

    @clause:cover.ducked @reading
    Scenario: Hiding behind cover for the whole round
      Given the target is ducked behind cover
      But the target is not attacking this round
      Then the target has total cover
      And "cover" is set aside

    @clause:cover.ducked-but-attacked @for:attack
    Scenario: Whoever attacks from cover can be attacked
      Given the target is ducked behind cover
      And the target is attacking this round
      Then note: It has ordinary cover, not total cover.

    @clause:cover.duck @for:hide @reading
    Scenario: A move action buys total cover
      Given the hider has some cover
      But the character is not attacking this round
      Then the verdict says: spend the move action and make no attack this round to gain total cover
      And note: Getting to cover usually takes a move action, and the same move can hide behind it.

    @clause:cover.cannot-duck @for:hide
    Scenario: An attack gives up total cover
      Given the character is attacking this round
      Then the verdict says: there is no total cover from hiding in a round with an attack

  Rule: What cannot be seen at all cannot be targeted
    Source: Chapter 8 > Cover > Total cover

    No line of sight means total cover. Blind fire gets round it by aiming at a place and not a person.

    @clause:cover.total
    Scenario: No line of sight is total cover
      Given the target is behind total cover or the attacker has no line of sight
      Then the target has total cover

    @clause:cover.no-attack @for:attack
    Scenario: Total cover bars an attack
      Given the target has total cover
      Then it is not allowed: the target has total cover. Blind fire at the area is still possible

  Rule: In melee, the GM sizes the cover
    Source: Chapter 8 > Cover > Melee cover

    The cover rules were made for shooting. For a duel across a table or round a pillar, the GM adds what seems right.
    Cover that the question states counts at its usual value until the GM says otherwise.

    @clause:cover.melee @group:melee-cover @reading
    Scenario: The size of cover in melee
      Given a melee attack
      And the target has poor cover, normal cover or the target is behind another person
      But the target does not have total cover
      Then the GM may add to AC
      And the GM may rule that "cover" is set aside

  Rule: Cover can help a Hide check
    Source: Chapter 8 > Cover > Other cover benefits

    The text gives no number.

    @clause:cover.hide-bonus @for:hide
    Scenario: Most cover helps in hiding
      Given the hider has some cover
      Then the GM may add to the skill modifier
