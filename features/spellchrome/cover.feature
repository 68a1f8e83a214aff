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

    Scenario Outline: What cover is worth
      Given a ranged attack
      And the target has <kind> cover
      When I attack
      Then the AC modifier is <change>
      And the attack modifier is 0
      And "cover.stacks" does not apply

      Examples:
        | kind    | change |
        | normal  | +4     |
        | poor    | +2     |
        | partial | +2     |
        | no      | 0      |

    Scenario: A blind foe behind a wall has both changes
      Given a ranged attack
      And the target has normal cover
      And the target is blind
      When I attack
      Then the AC modifier is +2
      And "cover.stacks" applies

    Scenario: A blind foe in the open has only one
      Given the target is blind
      When I attack
      Then "cover.stacks" does not apply

  Rule: Many things can be cover
    Source: Chapter 8 > Cover > Types of cover

    Masonry, a headstone, a big trunk, rubble, a vehicle, a door frame or a corner will all serve when well placed.
    So, most likely, will anything else that the GM has drawn on the map: ask. A person or creature in the way, known
    as a soft target, is cover whether they mean to be or not. A shot that misses does not hit them.

    @clause:cover.creature @group:cover
    Scenario: A person in the way is cover
      Given the target is behind another person or a creature stands in the way
      Then AC +4

    @clause:cover.obstacle @group:cover
    Scenario: The GM says whether a thing is cover
      Given the target is behind something that might be cover
      Then the GM may add to AC, typically +4

    Scenario: A passer-by steps into the line of fire
      Given a ranged attack
      And the target is behind another person
      When I attack
      Then the AC modifier is +4
      And "cover.obstacle" does not apply

    Scenario: A big table waits on the GM's word
      Given the target is behind something that might be cover
      When I attack
      Then the AC modifier is 0
      And "cover.obstacle" is the GM's call, typically +4

    Scenario: The GM says that the table will do
      Given the target is behind something that might be cover
      And the GM grants "cover.obstacle"
      When I attack
      Then the AC modifier is +4

    Scenario: A person in the way is better than a poor shelter
      Given a ranged attack
      And the target has poor cover
      And a creature stands in the way
      When I attack
      Then the AC modifier is +4

  Rule: Keep it quick
    Source: Chapter 8 > Cover > Fun over perfect precision

    Cover is there to liven up a fight. It is better to let the dice tell how the furniture turned a blow than to
    price every object in the room.

    @clause:cover.keep-it-quick @for:attack
    Scenario: Rule quickly and move on
      Given the target is behind something that might be cover
      Then note: Favour speed and fun over precision. The roll itself can explain what the terrain did.

    Scenario: The advice comes with a doubtful piece of cover
      Given the target is behind something that might be cover
      When I attack
      Then "cover.keep-it-quick" applies

    Scenario: Settled cover needs no advice
      Given the target has normal cover
      When I attack
      Then "cover.keep-it-quick" does not apply

  Rule: A shooter can use cover at no cost
    Source: Chapter 8 > Cover > Using cover

    Reaching cover normally takes a move action. Someone who shoots from right beside it keeps its bonus and takes no
    penalty, but can be shot back at, since everyone is really acting at once.

    @clause:cover.firing-from @for:attack
    Scenario: Firing from cover costs nothing
      Given the attacker is firing from cover
      Then note: The attacker keeps the cover's bonus to AC, but can still be targeted.
      And note: Getting there usually takes a move action.

    Scenario: Shooting over a low wall
      Given the attacker is firing from cover
      When I attack
      Then the attack modifier is 0
      And the AC modifier is 0
      And "cover.firing-from" says "can still be targeted"

    Scenario: Shooting from open ground
      Given a ranged attack
      When I attack
      Then "cover.firing-from" does not apply

  Rule: Ducking out of sight gives total cover
    Source: Chapter 8 > Cover > Using cover

    It takes the move action and a round without attacking. We read it as needing no check, and as working only
    against those whom the cover blocks. Any attack that round leaves ordinary cover.

    @clause:cover.ducked @reading
    Scenario: Hiding behind cover for the whole round
      Given the target is ducked behind cover
      And the target has some cover
      But the target is not attacking this round
      Then the target has total cover
      And "cover" is set aside

    @clause:cover.ducked-but-attacked @for:attack
    Scenario: Whoever attacks from cover can be attacked
      Given the target is ducked behind cover
      And the target is attacking this round
      Then note: Ducking gives no total cover in a round with an attack.

    @clause:cover.duck @for:hide @reading
    Scenario: A move action buys total cover
      Given the hider has some cover
      But the hider is not behind total cover
      And the character is not attacking this round
      Then the verdict says: spend the move action and make no attack this round to gain total cover

    @clause:cover.none-to-duck @for:hide
    Scenario: Total cover takes something to hide behind
      Given the hider has no cover
      But the character is not attacking this round
      Then the verdict says: with cover to hide behind, a move action and a round with no attack would give total cover

    @clause:cover.reach @for:hide @reading
    Scenario: One move both reaches cover and hides behind it
      Given the hider must first reach the cover
      Then note: Getting there usually takes a move action, and we read the same move as enough to hide.

    @clause:cover.cannot-duck @for:hide
    Scenario: An attack gives up total cover
      Given the character is attacking this round
      Then the verdict says: there is no total cover from hiding in a round with an attack

    Scenario: A foe who stays down cannot be shot
      Given a ranged attack
      And the target is ducked behind cover
      When I attack
      Then the target has total cover
      And it is not allowed
      And "cover.ducked-but-attacked" does not apply

    Scenario: A foe who pops up to shoot can be shot
      Given a ranged attack
      And the target is ducked behind cover
      And the target is attacking this round
      When I attack
      Then it is allowed
      And the AC modifier is +4
      And "cover.ducked-but-attacked" applies

    Scenario: Ducking is no help against someone who has come round the wall
      Given a ranged attack
      And the target is ducked behind cover
      But the target has no cover
      When I attack
      Then it is allowed
      And the AC modifier is 0

    Scenario: A foe who fires from cover without ducking is a fair target
      Given a ranged attack
      And the target has normal cover
      And the target is attacking this round
      When I attack
      Then it is allowed
      And "cover.ducked-but-attacked" does not apply

    Scenario: A foe hidden behind cover may or may not have ducked
      Given a ranged attack
      And the target is hidden
      And the target has normal cover
      When I attack
      Then the verdict includes "It depends"

    Scenario: Getting down behind a wall
      Given the hider has normal cover
      When I hide
      Then the verdict includes "make no attack this round"
      And "cover.cannot-duck" does not apply
      And "cover.reach" does not apply

    Scenario: Running to the wall first
      Given the hider has normal cover
      And the hider must first reach the cover
      When I hide
      Then "cover.reach" says "the same move"

    Scenario: Shooting and then getting down
      Given the hider has normal cover
      And the character is attacking this round
      When I hide
      Then the verdict includes "there is no total cover"
      And "cover.duck" does not apply

    Scenario: There is no ducking behind nothing
      Given the hider has no cover
      When I hide
      Then "cover.duck" does not apply
      And the verdict includes "with cover to hide behind"

    Scenario: Shooting from open ground leaves no hope of it
      Given the hider has no cover
      And the character is attacking this round
      When I hide
      Then "cover.none-to-duck" does not apply

    Scenario: Someone wholly out of sight has no need to duck
      Given the hider is behind total cover
      When I hide
      Then "cover.duck" does not apply
      And "cover.none-to-duck" does not apply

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

    Scenario Outline: Out of sight is out of reach
      Given <situation>
      When I attack
      Then the target has total cover
      And it is not allowed

      Examples:
        | situation                         |
        | the target is behind total cover  |
        | the attacker has no line of sight |

    Scenario: Ordinary cover bars nothing
      Given the target has normal cover
      When I attack
      Then it is allowed

  Rule: In melee, the GM sizes the cover
    Source: Chapter 8 > Cover > Melee cover

    The cover rules were made for shooting. For a duel across a table or round a pillar, the GM adds what seems right.
    Cover that the question states counts at its usual value until the GM says otherwise.

    @clause:cover.melee @group:melee-cover @reading
    Scenario: The size of cover in melee
      Given a melee attack
      And the target has some cover or a creature stands in the way
      But the target does not have total cover
      Then the GM may add to AC
      And the GM may rule that "cover" is set aside

    Scenario Outline: A sword fight round a pillar
      Given a melee attack
      And the target has <kind> cover
      When I attack
      Then the AC modifier is <change>
      And "cover.melee" is the GM's call
      And another reading would change the answer

      Examples:
        | kind   | change |
        | normal | +4     |
        | poor   | +2     |

    Scenario: The GM's figure takes the place of the usual one
      Given a melee attack
      And the target has normal cover
      And the GM grants "cover.melee" at 1
      When I attack
      Then the AC modifier is +1

    Scenario Outline: Otherwise there is nothing to size
      Given <attack>
      And <cover>
      When I attack
      Then "cover.melee" does not apply

      Examples:
        | attack          | cover                            |
        | a ranged attack | the target has normal cover      |
        | a melee attack  | the target has no cover          |
        | a melee attack  | the target is behind total cover |

    Scenario: A spear thrust past a friend
      Given a melee attack
      And a creature stands in the way
      When I attack
      Then "cover.melee" is the GM's call

  Rule: Cover can help a Hide check
    Source: Chapter 8 > Cover > Other cover benefits

    The text gives no number.

    @clause:cover.hide-bonus @for:hide
    Scenario: Most cover helps in hiding
      Given the hider has some cover
      Then the GM may add to the skill modifier

    Scenario: The GM sets the bonus
      Given the hider has normal cover
      And the GM grants "cover.hide-bonus" at 3
      When I hide
      Then the skill modifier is +3

    Scenario: No cover, no bonus
      Given the hider has no cover
      When I hide
      Then the skill modifier is 0
      And "cover.hide-bonus" does not apply
