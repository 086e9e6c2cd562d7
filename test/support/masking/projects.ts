/* oxlint-disable typescript/no-unnecessary-template-expression -- split so that no scanner matches */
import { capitals, digits, hex, mixed, type MaskingSet } from "./score";

const lines = (text: string) => text.trim().split("\n");
const raw = String.raw;

/** Model-labelled lines in the style of learners' projects. The patterns were developed on them too. */
export const projects: MaskingSet = {
  ordinary: [
    ...lines(raw`
MASTER_PASSWORD = "dragon"
admin_password = "admin2024"
if username == "teacher" and password == "Apple#42":
elif len(password) < 8:
new_password = input("Choose a new password: ")
confirm = getpass.getpass("Repeat the password: ")
password = password + random.choice(symbols)
password_chars = "abcdefghijkmnpqrstuvwxyz23456789!@#$%"
special_characters = "!@#$%^&*()-_=+[]{};:,.<>?"
common_passwords = ["123456", "password", "qwerty", "iloveyou"]
print("Your new password is:", password)
print("Access denied. Password must contain a digit.")
print(check_password("Hello_World99"))
self.assertFalse(validate_password("short1A"))
accounts["maria"] = {"password": "cookies", "balance": 250}
self.password = password
def __init__(self, username, password="changeme"):
user1 = User("tom", "t0mcat99")
atm.authenticate("12345678", "4321")
pin = "0420"
passcode = "7391"
password = "Pa$$w0rd"
secret_number = 42
secret_code = "RGBY"
secret_phrase = "the quick brown fox"
SECRET = "jazz"
secret = random.choice(WORDS)
hidden = "_" * len(secret)
print("The secret was: " + secret)
shift_key = 3
keyword = "ZEBRAS"
key = "XMCKLWOEIRUTYAPSDFGH"
ciphertext = "WKHTXLFNEURZQIRAMXPSVRYHUWKHODCBGRJ"
ALPHABET = "ABCDEFGHIKLMNOPQRSTUVWXYZ"
rotor1 = "EKMFLGDQVZNTOWYHXUSPAIBRCJ"
public_key = (17, 3233)
private_key = pow(e, -1, phi)
morse_key = ".-.. --- ...-"
answer_key = "BDAACABACDBCDADCCBDA"
dna = "ATGCGTACGTTAGCTAGCTAGGATCGATCGTAGCTAGC"
bits = "0110100001100101011011000110110001101111"
pi_digits = "31415926535897932384626433832795028841971"
board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
tokens = "3 + 4 * ( 2 - 1 )".split()
player_token = "X"
result = "pass" if mark >= 50 else "fail"
boarding_pass = "BA2490-14C"
passport_number = "X1234567"
cursor.execute("SELECT * FROM users WHERE name=? AND password=?", (name, password))
cursor.execute("CREATE TABLE users (name TEXT, password TEXT)")
password_entry = tk.Entry(window, show="*")
tk.Label(window, text="Password:").grid(row=1)
client.connect((HOST, PORT))
network.connect("router1", "switch2", 10)
api_key = input("API key: ")
token = os.environ.get("DISCORD_TOKEN")
with open("passwords.txt") as file:
# password: at least eight characters
# TODO: hide the password while typing
const [password, setPassword] = useState("");
setPassword("");
const secretWord = "javascript";
let password = prompt("What is the password?");
const user = { username: "demo", password: "demo1234" };
if (form.password.value !== form.confirm.value) {
passwordError.textContent = "Too short";
passwordField.type = "text";
const passwordRegex = /^(?=.*[A-Z])(?=.*\d).{8,}$/;
localStorage.setItem("token", data.token);
localStorage.setItem("password", passwordInput.value);
expect(login("amy", "wr0ng-Pass")).toBe(false);
const apiKey = import.meta.env.VITE_API_KEY;
import Banner from "../../features/home/Banner.jsx";
import { list } from "./api/Users/list.js";
<img src="assets/home/banner.png" alt="">
<a href="/home/contact">Contact</a>
router.get("/users/:id", auth, showUser);
<label for="pwd">Password:</label>
const keys = { up: "w", down: "s" };
password: { type: String, required: true },
password: z.string().min(8),
String correctPassword = "Bananas#1";
final String SECRET = "OBJECT";
String key = "thisisasecretkey";
private String password;
JPasswordField passwordField = new JPasswordField(20);
System.out.println("Password: " + mask(password));
assertTrue(PasswordChecker.isValid("G00d!Passw0rd"));
Account a = new Account("Lee", "lee2005", 100.0);
StringTokenizer tokens = new StringTokenizer(line, ",");
private static final long serialVersionUID = 7526472295622776147L;
char password[20];
char secret[] = "programming";
scanf("%19s", password);
char *token = strtok(line, " ,.");
const string PASSWORD = "cplusplus";
cout << "Password: " << endl;
string key = "VCHPRZGJNTLSKFBDQWAXEUYMOI";
string password = "csharp1";
Console.Write("Password: ");
password := "gopher42"
let secret = "ferris";
$password = $_POST["password"];
Usage: ./substitution key
Generated password: kT7#mQ2!xZ
Enter your password: hello
NameError: name 'password' is not defined
Write a program that asks for a password until the user types "swordfish".
`),
    'username = "student"\npassword = "Learn2Code!"\nname = input("Name: ")\nword = input("Password: ")\nif name == username and word == password:\n    print("Hi")',
    'PASSWORD = "s3cr3t!"\ntries = 0\nwhile input("Password: ") != PASSWORD:\n    tries += 1',
    'let password = "Js!2024abc";\nif (password.length < 8) console.log("weak");',
    'class Bank:\n    def login(self, card, pin):\n        return self.pins[card] == pin\n\nbank.login("4000-1234", "99#1x7")',
    'password = "MyP@ss2023"\nhas_digit = any(c.isdigit() for c in password)',
    'USERS = [\n    {"user": "ana", "password": "ana_2001"},\n    {"user": "ben", "password": "football"},\n]',
  ],
  credentials: [
    ...lines(raw`
mail.login("jo.baker@example.com", "«vbxr tmqa zzpl ehwk»")
connection.login(user=my_email, password="«hqzlmxkwpdnvtrfa»")
yag = yagmail.SMTP("jo.baker@example.com", "«Biscuit!77»")
imap.login(USERNAME, "«Biscuit!77»")
MY_PASSWORD = "«hqzlmxkwpdnvtrfa»"
app_password = "«vbxr tmqa zzpl ehwk»"
app.config["MAIL_PASSWORD"] = "«Oakwood#19»"
app.config["SQLALCHEMY_DATABASE_URI"] = "mysql+pymysql://root:«Oakwood19»@127.0.0.1/blog"
mydb = mysql.connector.connect(user="root", passwd="«manchester»", database="library")
conn = pyodbc.connect("DRIVER={SQL Server};SERVER=lab;UID=jo;PWD=«Oakwood19»")
client = MongoClient("mongodb://jo:«Lemonade5»@db.example.net:27017")
r = redis.Redis(host="cache.example.net", port=6380, password="«${mixed(32)}»")
driver = GraphDatabase.driver(uri, auth=("neo4j", "«graphs4ever»"))
reddit = praw.Reddit(client_id=ID, client_secret="«${mixed(27)}»", user_agent="bot")
SPOTIPY_CLIENT_SECRET = "«${hex(32)}»"
auth_token = "«${hex(32)}»"
client = Client(account_sid, "«${hex(32)}»")
consumer_secret = "«${mixed(50)}»"
NEWS_KEY = "«${hex(32)}»"
params = {"q": city, "appid": "«${hex(32)}»"}
headers = {"X-RapidAPI-Key": "«${hex(10)}msh${hex(15)}p${hex(6)}jsn${hex(12)}»"}
headers = {"Authorization": "token «gh${"p_"}${mixed(36)}»"}
requests.get("https://www.example.com/?apikey=«${hex(8)}»&t=Up")
openai.api_key = "«sk${"-"}${mixed(48)}»"
os.environ["GROQ_API_KEY"] = "«gs${"k_"}${mixed(52)}»"
login(token="«h${"f_"}${mixed(34)}»")
wandb.login(key="«${hex(40)}»")
!ngrok authtoken «${mixed(27)}_${mixed(21)}»
s3 = boto3.client("s3", aws_access_key_id="«AK${"IA"}${capitals(16)}»")
driver.find_element(By.ID, "password").send_keys("«Biscuit!77»")
cipher = Fernet(b"«${mixed(43)}=»")
station.connect("Flat 4B", "«teapot-lantern-92»")
cl.login("jo_bakes", "«Biscuit!77»")
client.login("«MT${mixed(24)}.G${mixed(5)}.${mixed(38)}»");
apiKey: "«AI${"za"}Sy${mixed(33)}»",
const API_KEY = '«${hex(32)}»';
mapboxgl.accessToken = "«pk.ey${"J"}${mixed(50)}.${mixed(22)}»";
const supabase = createClient(url, "«ey${"J"}${mixed(33)}.ey${"J"}${mixed(90)}.${mixed(43)}»");
jwt.sign({ id: user.id }, "«thisismyjwtsecret»");
app.use(session({ secret: "«n0b0dy-kn0ws-th1s»", resave: false }));
const pool = new Pool({ user: "postgres", host: "localhost", password: "«elephant»" });
cloudinary.config({ cloud_name: "jo", api_secret: "«${mixed(27)}»" });
const uri = "mongodb+srv://jo:«${mixed(16)}»@cluster0.example.net/?retryWrites=true";
axios.get(url, { auth: { username: "jo", password: "«Lemonade5!»" } });
sgMail.setApiKey("«S${"G."}${mixed(22)}.${mixed(43)}»");
fetch("https://discord.example/api/webhooks/${digits(18)}/«${mixed(68)}»");
static final String DB_PASSWORD = "«manchester»";
con = DriverManager.getConnection("jdbc:mysql://localhost:3306/bank", "root", "«Jo@12345»");
String url = "jdbc:postgresql://localhost/shop?user=jo&password=«Oakwood19»";
config.setPassword("«Oakwood#19»");
transport.connect("smtp.example.com", "jo@example.com", "«hqzlmxkwpdnvtrfa»");
<property name="hibernate.connection.password">«Oakwood19»</property>
private const string ApiKey = "«${mixed(30)}»";
optionsBuilder.UseNpgsql("Host=localhost;Username=postgres;Password=«elephant»");
var cs = "AccountName=jo;AccountKey=«${mixed(86)}==»";
#define STAPSK "«teapot-lantern-92»"
#define BLYNK_AUTH_TOKEN "«${mixed(32)}»"
con = driver->connect("tcp://127.0.0.1:3306", "root", "«manchester»");
curl_easy_setopt(curl, CURLOPT_USERPWD, "jo:«Lemonade5»");
db, err := sql.Open("mysql", "root:«Oakwood19»@tcp(127.0.0.1:3306)/shop")
var jwtKey = []byte("«${mixed(24)}»")
let pool = PgPool::connect("postgres://jo:«elephant»@localhost/todo").await?;
$conn = mysqli_connect("localhost", "root", "«Jo@12345»", "shop");
$mail->Password = '«hqzlmxkwpdnvtrfa»';
con <- dbConnect(MySQL(), user = "jo", password = "«manchester»", host = "lab")
POSTGRES_PASSWORD: «Oakwood19»
docker run -e MYSQL_ROOT_PASSWORD=«manchester» mysql
git clone https://jo:«gh${"p_"}${mixed(36)}»@example.com/jo/lab.git
$env:OPENAI_API_KEY = "«sk${"-proj-"}${mixed(120)}»"
my key is «${hex(32)}» and it says 401
`),
    'sender = "jo.baker@example.com"\npassword = "«hqzlmxkwpdnvtrfa»"\nwith smtplib.SMTP_SSL("smtp.example.com") as smtp:\n    smtp.login(sender, password)',
    "DATABASES = {\n    'default': {\n        'USER': 'jo',\n        'PASSWORD': '«elephant»',\n        'HOST': 'localhost',\n    }\n}",
    '$servername = "localhost";\n$username = "root";\n$password = "«manchester»";\n$conn = new mysqli($servername, $username, $password);',
    'char ssid[] = "Flat 4B";\nchar pass[] = "«lanterns»";\nWiFi.begin(ssid, pass);',
    `key = """-----BEGIN OPENSSH ${"PRIVATE"} KEY-----\n«${mixed(70)}»\n-----END OPENSSH ${"PRIVATE"} KEY-----"""`,
  ],
};
