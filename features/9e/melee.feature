Feature: Range and melee
  Source: Overview > Range and Melee

  Every attack is either melee or ranged. Nothing is measured: two foes are engaged with each other or they are not,
  and anyone near enough to matter is near enough to shoot.

  Rule: A melee attack needs engagement
    Engagement runs both ways, so whoever has been engaged can hit back without moving. A grab is made at melee range too.

    @clause:melee.needs-engagement @for:attack
    Scenario: Melee reaches only an engaged target
      Given a melee attack
      But the attacker is not engaged with the target
      Then it is not allowed: the attacker is not engaged with the target. Engaging takes a move action

    @clause:melee.engage-first @for:turn
    Scenario: A turn's melee attack needs engagement first
      Given the turn includes an attack
      And a melee attack
      And engagement is given
      And the character is not engaged with the target
      But the turn does not include a move into melee
      Then it is not allowed: a melee attack needs a move to engage the target first

    Scenario: A sword cannot reach across the room
      Given a melee attack
      But the attacker is not engaged with the target
      When I attack
      Then it is not allowed

    Scenario: A melee attack is taken to be engaged
      Given a melee attack
      When I attack
      Then it is allowed

    Scenario Outline: Planning an attack on a foe who is not yet engaged
      When I ask "turn <plan>"
      Then it is <verdict>

      Examples:
        | plan                                     | verdict     |
        | --do attack --melee --not-engaged        | not allowed |
        | --do engage,attack --melee --not-engaged | allowed     |
        | --do attack --ranged --not-engaged       | allowed     |
        | --do attack --melee --engaged            | allowed     |
        | --do attack --melee                      | allowed     |
        | --do draw --melee --not-engaged          | allowed     |

  Rule: Shooting a foe who is engaged with you is harder
    A ranged attack needs no engagement. Only the shooter's own melee with this very target hinders it.

    @clause:ranged.engaged
    Scenario: Shooting a target engaged with the attacker
      Given a ranged attack
      And the attacker is engaged with the target
      Then -2 to hit

    Scenario Outline: Only a shot at close quarters is penalised
      Given a <kind> attack
      And the attacker is <engaged> with the target
      When I attack
      Then it is allowed
      And the attack modifier is <change>

      Examples:
        | kind   | engaged     | change |
        | ranged | engaged     | -2     |
        | ranged | not engaged | 0      |
        | melee  | engaged     | 0      |

    Scenario: Shooting into someone else's melee costs nothing
      When I ask "attack --ranged --into-melee"
      Then the attack modifier is 0
      And there is no rule for "firing into melee"

  @for:engage
  Rule: Engaging takes a move action
    A character can be engaged with any number of enemies. Another foe may throw itself in the way, as a minion might
    for its master. The text gives no procedure for that. We read it as using up the move, with the character engaged
    with whoever stepped in.

    @clause:engage.move
    Scenario: A move action closes to melee
      Given it is allowed
      And the character is not engaged with the target
      And nobody has stepped in the way
      Then the verdict says: engaging takes a move action
      And note: Each can then attack the other in melee. There is no limit to how many enemies can be engaged.

    @clause:engage.already
    Scenario: Engagement runs both ways
      Given the character is engaged with the target
      Then the verdict says: they are engaged already, so no move is needed

    @clause:engage.interception
    Scenario: Another enemy may step in the way
      Given it is allowed
      And the character is not engaged with the target
      And nobody has stepped in the way
      Then the DM decides: Whether another enemy, such as a minion guarding its master, blocks the approach.

    @clause:engage.intercepted @reading
    Scenario: Whoever steps in is the one engaged
      Given another enemy has stepped in the way
      Then the verdict says: the move is spent, and the character ends up engaged with the interceptor instead

    Scenario: Closing with an orc
      When I engage
      Then it is allowed
      And the verdict includes "takes a move action"
      And "engage.interception" is the DM's call
      And "engage.already" does not apply
      And "engage.intercepted" does not apply

    Scenario: The orc closed first
      Given the character is engaged with the target
      When I engage
      Then the verdict includes "no move is needed"
      And "engage.move" does not apply
      And "engage.interception" does not apply

    Scenario: A minion guards its master
      Given another enemy has stepped in the way
      When I engage
      Then the verdict includes "engaged with the interceptor"
      And "engage.move" does not apply
      And "engage.interception" does not apply

    Scenario: There is nothing to intercept when the character cannot move
      Given the character is restricted
      When I engage
      Then "engage.move" does not apply
      And "engage.interception" does not apply

  Rule: Retreating draws attacks
    Leaving melee, which the text also calls disengaging, lets "the enemy" make a basic attack. We read that as every
    engaged enemy, since the text warns of being mobbed, and we count the retreat as a move action. Some classes can
    retreat safely, and anyone weak in melee or surrounded should use that.

    @clause:retreat.attacks @reading
    Scenario: Each engaged enemy may make a basic attack
      Given it is allowed
      Then the free attacks are the number of enemies engaged

    @clause:retreat.safe
    Scenario: A class ability makes the retreat safe
      Given the character has a safe way to retreat
      Then "retreat.attacks" is set aside

    @clause:retreat.move @for:retreat @reading
    Scenario: Retreating takes a move action
      Given it is allowed
      Then note: Leaving one foe for another elsewhere is a retreat too.

    @clause:retreat.how-they-strike @for:retreat @reading
    Scenario: The attacks are free, and do not stop the retreat
      Given the free attacks are at least 1
      Then note: Each takes its usual modifiers. Even a dazed enemy gets one.

    @clause:retreat.cost @reading
    Scenario: The cost of a retreat
      Given the turn includes a retreat
      Then each retreat costs a move action
      And note: Each engaged enemy may make a basic attack, unless the retreat is a safe one.

    Scenario Outline: One attack from each enemy
      Given <enemies> enemies are engaged
      When I retreat
      Then it is allowed
      And the free attacks are <enemies>
      And "retreat.move" applies
      And "retreat.how-they-strike" applies

      Examples:
        | enemies |
        | 1       |
        | 3       |

    Scenario: Slipping away from a mob
      Given 3 enemies are engaged
      And the character has a safe way to retreat
      When I retreat
      Then the free attacks are 0
      And "retreat.attacks" is set aside by "retreat.safe"
      And "retreat.how-they-strike" does not apply

    Scenario: A retreat that cannot happen draws nothing
      Given the character is restricted
      When I retreat
      Then the free attacks are 0
      And "retreat.move" does not apply

    Scenario: Backing off and shooting
      Given the turn includes a retreat and an attack
      When I plan the turn
      Then "turn.pay" says "the move action pays for a retreat"

    Scenario: Staying put
      Given the turn includes an attack
      When I plan the turn
      Then "retreat.cost" does not apply
