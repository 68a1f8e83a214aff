Feature: Grabs
  Source: Overview > Conditions > Grabbed

  A grab holds a foe at melee range. It stops both of them from leaving, and changes no roll.

  @for:grab
  Rule: Grabbing takes a standard action
    The text gives no procedure for landing one.

    @clause:grab.action
    Scenario: A grab is a standard action
      Source: Overview > Move, Minor, Standard

      Given it is allowed
      Then the verdict says: a grab takes a standard action
      And note: While it holds, neither can retreat from the other.

    @clause:grab.roll
    Scenario: A grab has no printed roll
      Given it is allowed
      Then the DM decides: What must be rolled to land it.

    @clause:grab.needs-engagement
    Scenario: A grab reaches only an engaged target
      Given the character is not engaged with the target
      Then it is not allowed: a grab is made at melee range. Engaging takes a move action

    @clause:grab.engage-first @for:turn
    Scenario: A turn's grab needs engagement first
      Given the turn includes a grab
      And engagement is given
      And the character is not engaged with the target
      But the turn does not include a move into melee
      Then it is not allowed: a grab needs a move to engage the target first

    Scenario: Seizing a foe in melee
      When I grab
      Then it is allowed
      And the verdict includes "a standard action"
      And "grab.roll" is the DM's call

    Scenario: Too far away to seize
      Given the character is not engaged with the target
      When I grab
      Then it is not allowed
      And "grab.action" does not apply
      And "grab.roll" does not apply

    Scenario: A hidden foe can be seized only if they were engaged before it hid
      Given the target is hidden
      When I grab
      Then the answer depends on whether the two are engaged

    Scenario Outline: Planning a grab
      When I ask "turn <plan>"
      Then it is <verdict>

      Examples:
        | plan                           | verdict     |
        | --do grab --not-engaged        | not allowed |
        | --do engage,grab --not-engaged | allowed     |
        | --do grab --engaged            | allowed     |
        | --do grab                      | allowed     |

  Rule: Neither side of a grab can retreat
    The one held must break the grab first. The holder can simply let go, for which the text names no cost.

    @clause:grabbed.no-retreat @for:retreat
    Scenario: The one held cannot retreat
      Given the character is grabbed
      Then it is not allowed: a grabbed character cannot retreat until the grab is broken

    @clause:grabbing.no-retreat @for:retreat
    Scenario: The holder cannot retreat either
      Given the character is grabbing someone
      Then it is not allowed: the character must let go of the one it is grabbing first

    @clause:grabbed.no-leaving @for:turn
    Scenario: The one held cannot leave this turn
      Given the character is grabbed
      And the turn includes a retreat or a change of area
      But the grab is not broken first
      Then it is not allowed: a grabbed character cannot leave until the grab is broken

    @clause:grabbing.no-leaving @for:turn
    Scenario: The holder cannot leave without letting go
      Given the character is grabbing someone
      And the turn includes a retreat or a change of area
      But the turn does not include letting go
      Then it is not allowed: the character must let go of the one it is grabbing first

    @clause:grab.no-going-elsewhere @for:engage
    Scenario: A grab ties the character to this melee
      Given the character is grabbed or grabbing someone
      Then the verdict says: while the grab holds, the new target must be reachable without leaving this melee

    @clause:grabbed.attacks @for:attack
    Scenario: Being held does not hinder an attack
      Given the attacker is grabbed
      Then note: A melee hit on the grabber breaks the grab. A shot at the grabber is a shot at an engaged target.

    Scenario Outline: Trying to back out of a grab
      Given the character is <state>
      When I retreat
      Then it is not allowed

      Examples:
        | state            |
        | grabbed          |
        | grabbing someone |

    Scenario Outline: Planning to leave a grab
      When I ask "turn --condition <state> --do <plan>"
      Then it is <verdict>

      Examples:
        | state    | plan                             | verdict     |
        | grabbed  | retreat                          | not allowed |
        | grabbed  | change-area                      | not allowed |
        | grabbed  | stand,attack                     | allowed     |
        | grabbed  | attack,retreat --breaks-free     | allowed     |
        | grabbed  | escape,retreat --not-breaks-free | not allowed |
        | grabbing | retreat                          | not allowed |
        | grabbing | change-area                      | not allowed |
        | grabbing | stand,attack                     | allowed     |
        | grabbing | release,retreat                  | allowed     |

    Scenario: Hitting the holder and running turns on the hit
      Given the character is grabbed
      And the turn includes an attack and a retreat
      When I plan the turn
      Then the answer depends on whether the grab is broken first

    Scenario Outline: Taking on a second foe
      Given the character is <state>
      When I engage
      Then "grab.no-going-elsewhere" <warning>

      Examples:
        | state            | warning        |
        | grabbed          | applies        |
        | grabbing someone | applies        |
        | not grabbed      | does not apply |

    Scenario: Being held spoils no attack
      Given a melee attack
      And the attacker is grabbed
      When I attack
      Then the attack modifier is 0
      And "grabbed.attacks" applies

    Scenario: Nor is a held foe easier to hit
      Given the target is grabbed
      When I attack
      Then the attack modifier is 0
      And "grabbed.attacks" does not apply

  @for:ends,escape
  Rule: Four things break a grab
    They are a melee hit on the holder, a successful skill check, the holder letting go, and the holder leaving the
    fight. The text does not say whose hit, or that it must hurt, so we count any. We price the check as a standard
    action, since it takes effort. Breaking free leaves the two engaged.

    @clause:grabbed.ends
    Scenario: When Grabbed ends
      Given the character is grabbed or grabbing someone
      And nothing has been tried against the grab
      Then the verdict says: a grab ends on a melee hit against the grabber or a successful skill check, or when the grabber lets go or is out of the fight
      And note: The two are still engaged afterwards, if both are in the fight.

    @clause:grabbed.check
    Scenario: The check to break free has no printed difficulty
      Given "grabbed.ends" applies
      Then the DM decides: Which skill to roll, and the number to reach. We count it as a standard action.

    @clause:grabbed.broken
    Scenario: That breaks the grab
      Given the character has hit the grabber in melee, the skill check has succeeded, the grabber has let go or the grabber has left the fight
      Then the verdict says: the grab is broken

    @clause:grabbed.ally @reading
    Scenario: Anyone's melee hit will do
      Given an ally has hit the grabber in melee
      Then the verdict says: the grab is broken

    @clause:grabbed.harmless @reading
    Scenario: The hit need not hurt
      Given the character has hit the grabber in melee for no damage
      Then the verdict says: the grab is broken

    @clause:grabbed.holds
    Scenario: A shot or a failure does not break it
      Given a shot has hit the grabber or the attempt on the grab has failed
      Then the verdict says: the grab holds

    @clause:grabbed.escape-cost @for:turn @reading
    Scenario: The cost of an escape check
      Given the turn includes an escape check
      Then each escape check costs a standard action

    Scenario Outline: The ways out
      Given the character is <state>
      When I ask how it ends
      Then the verdict includes "a melee hit against the grabber"
      And "grabbed.check" is the DM's call

      Examples:
        | state            |
        | grabbed          |
        | grabbing someone |

    Scenario Outline: What breaks an ogre's grip
      Given the character is grabbed
      And <event>
      When I ask how it ends
      Then the verdict includes "the grab <result>"
      And "grabbed.ends" does not apply

      Examples:
        | event                                                    | result    |
        | the character has hit the grabber in melee               | is broken |
        | the character has hit the grabber in melee for no damage | is broken |
        | an ally has hit the grabber in melee                     | is broken |
        | the skill check has succeeded                            | is broken |
        | the grabber has let go                                   | is broken |
        | the grabber has left the fight                           | is broken |
        | a shot has hit the grabber                               | holds     |
        | the attempt on the grab has failed                       | holds     |

    Scenario: Panic makes it harder to wriggle free
      Given the character is afraid
      When I try to escape
      Then the skill modifier is -2
      And "grabbed.check" is the DM's call

    Scenario: Nobody is grabbed
      When I ask how it ends
      Then "grabbed.check" does not apply

    Scenario: Wriggling free takes the place of an attack
      Given the turn includes an escape check and an attack
      When I plan the turn
      Then it is not allowed

    Scenario: No check, no cost
      Given the turn includes an attack
      When I plan the turn
      Then "grabbed.escape-cost" does not apply
