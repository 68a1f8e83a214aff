Feature: Cover
  Source: Chapter 8 > Cover

  Rule: Cover
    Source: Chapter 8 > Cover
    Also called: poor cover, partial cover, half cover, soft cover, soft target, human shield, behind a wall, obstacle,
    types of cover, cover bonus
    In brief: +4 AC, or +2 if the GM calls it poor. People count. Adds to other AC bonuses, but not to concealment.

    A target with cover has +4 AC, or +2 if the GM judges the cover poor, as a hastily found shelter may be. It adds to
    other AC bonuses, but not to concealment. We count only the best of several pieces. Cover matters most against
    ranged attacks.

    - A stone wall, headstone, big tree, ruin, vehicle, doorway or corner to lean round can be cover when it is well
      placed.
    - So, most likely, can other things on the map, such as a big table. Ask the GM.
    - So can a person or creature, known as a soft target. Usually it just happens to be in the way.

    Getting to cover usually takes a move action, and most cover can help a Hide check. In melee, the GM says what cover
    is worth. A target wholly out of your sight has total cover, and you cannot aim at it.

    Cover is meant to liven up a fight, so keep it quick and simple. It is usually better for the GM to describe the
    scenery to suit the roll than to work out a bonus for every object.

  @entry:cover
  Rule: Cover raises AC
    Source: Chapter 8 > Cover > Effects of cover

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

    Scenario: How much AC does cover give?
      Answer: +4, or only +2 if the GM judges it poor cover.

      Given a ranged attack
      And the target has cover
      When I attack
      Then the AC modifier is +4

  @entry:cover
  Rule: Many things can be cover
    Source: Chapter 8 > Cover > Types of cover

    The text has no rule for hitting a soft target by mistake, so a shot that misses does not hit them.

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

    Scenario: Does someone standing in the way give cover?
      Answer: Yes, +4 AC, whether or not they mean to, and whichever side they are on.

      Given a ranged attack
      And a creature stands in the way
      When I attack
      Then the AC modifier is +4

    Scenario: Do two pieces of cover stack?
      Answer: No, as we read it. A target behind both a wall and a bystander has +4 AC, not +8.

      Given a ranged attack
      And the target has normal cover
      And a creature stands in the way
      When I attack
      Then the AC modifier is +4

  @entry:cover
  Rule: Keep it quick
    Source: Chapter 8 > Cover > Fun over perfect precision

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

  Rule: Firing from Cover
    Source: Chapter 8 > Cover > Using cover
    Also called: using cover, shooting from cover, taking cover, getting to cover, moving to cover, pop up and shoot,
    peeking
    In brief: No penalty if next to the cover. You keep its AC bonus, but can be shot at. Reaching cover is usually a
    move action.

    You take no penalty for firing from cover that you are next to, and you keep its bonus to your AC. Getting to the
    cover usually takes a move action.

    If you fire, you can be fired at. Although the players take turns, everything in a round is happening at about the
    same time, so you cannot shoot and then vanish.

    To get total cover instead, spend your move action hiding behind it and make no attack that round.

  @entry:firing-from-cover
  Rule: A shooter can use cover at no cost
    Source: Chapter 8 > Cover > Using cover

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

    Scenario: Do I take a penalty for shooting from behind cover?
      Answer: No, so long as you are next to that cover.

      Given the attacker is firing from cover
      When I attack
      Then the attack modifier is 0
      And the AC modifier is 0

  Rule: Total Cover
    Source: Chapter 8 > Cover > Total cover
    Also called: full cover, complete cover, line of sight, no line of sight, LoS, out of sight, ducking behind cover,
    hunker down
    In brief: No line of sight: cannot be targeted, except by blind fire. Also gained by a move action to hide behind
    cover and no attack that round.

    You cannot aim an attack at a target that has total cover from you. It has total cover in either of two cases:

    - You have no line of sight to it at all.
    - It spends its move action hiding behind cover, and makes no attack that round. If it fires, it has only ordinary
      cover and can be attacked.

    You can still use blind fire on an area where you think that it is.

    The text calls for no check to hide in this way, and we ask for none. We read it as working only against those whom
    the cover blocks, and let one move action both reach the cover and hide behind it.

  @entry:total-cover,hiding
  Rule: Ducking out of sight gives total cover
    Source: Chapter 8 > Cover > Using cover

    We read it as needing no check, and as working only against those whom the cover blocks. Any attack that round,
    before or after, leaves ordinary cover.

    @clause:cover.ducked @reading
    Scenario: Hiding behind cover without attacking gives total cover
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
      And the AC modifier is 0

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

    Scenario: Can I shoot and then duck back into total cover?
      Answer: No. In a round in which you attack you can be shot at, though you keep the +4 AC for cover.

      Given the target is ducked behind cover
      And the target is attacking this round
      And a ranged attack
      When I attack
      Then it is allowed
      And the AC modifier is +4

    Scenario: Can I be shot if I hide behind cover and don't attack?
      Answer: No, not by an aimed shot. Spending your move action that way gives you total cover, though blind fire can
      still find you.

      Given the target is ducked behind cover
      But the target is not attacking this round
      And a ranged attack
      When I attack
      Then the target has total cover
      And it is not allowed

  @entry:total-cover
  Rule: What cannot be seen at all cannot be targeted
    Source: Chapter 8 > Cover > Total cover

    We read blind fire as an exception, since it aims at a place and not a person.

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

    Scenario: Can I target someone I have no line of sight to?
      Answer: No. They have total cover from you, so all that you can try is blind fire at the area.

      Given the attacker has no line of sight
      When I attack
      Then it is not allowed

  Rule: Cover in Melee
    Source: Chapter 8 > Cover > Melee cover
    Also called: melee cover, fighting across a table, fighting round a pillar, cover in close combat, cover against a
    sword
    In brief: The GM may add whatever AC suits the obstacle. Until the GM names a figure, we use +4, or +2 if poor.

    In melee, the GM may add whatever bonus to AC the situation needs, as when two people fence across a table or round
    a pillar. The cover rules are meant mainly for ranged combat.

    The text gives no figure for melee. Where a target is said to have cover, we use the usual +4, or +2 for poor cover,
    until the GM names another. The test with lines on a grid is only for ranged attacks.

  @entry:cover-in-melee
  Rule: In melee, the GM sizes the cover
    Source: Chapter 8 > Cover > Melee cover

    We count any cover that the target is said to have at its usual value until the GM says otherwise.

    @clause:cover.melee @group:melee-cover @reading
    Scenario: The GM says what cover is worth in melee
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

    Scenario: Can cover count in a sword fight?
      Answer: Yes, and the GM says how much. If the GM thinks a table worth +2, the defender has +2 AC.

      Given a melee attack
      And the target has cover
      And the GM grants "cover.melee" at 2
      When I attack
      Then the AC modifier is +2

  Rule: Hiding
    Source: Chapter 8 > Cover > Other cover benefits
    Also called: hide, Hide check, hidden, stealth, sneaking, sniping, shooting from hiding
    In brief: Most cover can help a Hide check, and the GM says how much. Shooting does not help. A move action behind
    cover and no attack: total cover.

    - Most cover can give a bonus on a Hide check, depending on the circumstances. The text has no figure, so the GM
      sets one.
    - Shooting at someone is no help to a Hide check. The text has no figure for that either, so the GM sets any
      penalty.
    - If you spend your move action hiding behind cover and make no attack that round, you have total cover. We ask for
      no check for that.
    - An enemy may have to spot you before it can attack, if you are concealed. Its first check is normally free.

    The combat modifiers do not say what a Hide check has to beat.

  @entry:hiding
  Rule: Cover can help a Hide check
    Source: Chapter 8 > Cover > Other cover benefits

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

    Scenario: Does cover help my Hide check?
      Answer: Yes, most cover can. The GM sets the bonus, since the text gives no figure.

      Given the hider has normal cover
      When I hide
      Then "cover.hide-bonus" is the GM's call
